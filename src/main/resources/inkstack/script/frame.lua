-- Frame: a frame number of a sprite.

local class, document = import "class", import "document"

local Frame = class.define("Frame")
local frame = {}

function frame.get(spriteId, number) return setmetatable({ _spriteId = spriteId, _number = number }, Frame) end

-- Returns the frame number of a Frame or of a number.
function frame.toNumber(value)
  return type(value) == "table" and class.require(value, "Frame")._number or import("numbers").toInteger(value)
end

function Frame.getters:sprite() return import("sprite").get(self._spriteId) end
function Frame.getters:frameNumber() return self._number end
function Frame.getters:duration() return native.getFrameDuration(self._spriteId, self._number) / 1000 end
function Frame.getters:previous() return self.sprite.frames[self._number - 1] end
function Frame.getters:next() return self.sprite.frames[self._number + 1] end

function Frame.setters:duration(seconds)
  document.edit("setFrameDuration", self._spriteId, self._number, seconds * 1000 + 0.5)
end

function Frame.__eq(left, right) return left._spriteId == right._spriteId and left._number == right._number end

return frame
