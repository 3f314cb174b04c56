-- Tag.

local element, frame = import "element", import "frame"

local Tag = element.define("Tag", function(self) return self._id end)
local getInfo, setInfo = element.defineInfo(Tag, { "name", "aniDir", "repeats" })

for field, key in pairs { fromFrame = "from", toFrame = "to" } do
  Tag.getters[field] = function(self) return frame.get(self._spriteId, getInfo(self)[key]) end
  Tag.setters[field] = function(self, value) setInfo(self, { [key] = frame.toNumber(value) }) end
end

function Tag.getters:frames() return getInfo(self).to - getInfo(self).from + 1 end

return {
  get = function(spriteId, id) return setmetatable({ _spriteId = spriteId, _id = id, _reference = { tag = id } }, Tag) end,
}
