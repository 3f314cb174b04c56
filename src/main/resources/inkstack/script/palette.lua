-- Palette. A sprite's palette is a copy that is written back after a series of changes.

local class, document, color = import "class", import "document", import "color"
local toInteger = import("numbers").toInteger

local OPAQUE_BLACK = 0xff000000
local MAX_SIZE, MAX_SPRITE_PALETTE_SIZE = 65536, 256
local RESOURCE_NAMES = { DB16 = "dawnbringer-16", DB32 = "dawnbringer-32" }

local Palette = class.define("Palette")
local palette = {}

-- Returns the array of RGB pixel values.
function palette.getColors(self)
  if not class.require(self, "Palette")._colors then
    self._colors = native.getPalette(self._sprite._id)
    document.markActive(self)
  end
  return self._colors
end

local getColors = palette.getColors

local function markModified(self)
  if self._sprite then
    color.hasPendingPalette = true
    document.markModified(self)
  end
end

local function store(self)
  color.hasPendingPalette = false
  native.setPalette(self._sprite._id, self._colors)
end

local function suspend(self)
  color.hasPendingPalette, self._colors = false, nil
end

function palette.ofSprite(sprite) return setmetatable({ _sprite = sprite, _store = store, _suspend = suspend }, Palette) end

function palette.fromColors(colors) return setmetatable({ _colors = colors }, Palette) end

function palette.create(source)
  if class.getName(source) == "Palette" then return palette.fromColors(table.move(getColors(source), 1, #source, 1, {})) end
  if type(source) == "table" then
    if source.fromFile then return palette.fromColors(native.readPalette(source.fromFile)) end
    return palette.fromColors(native.getBuiltInPalette(RESOURCE_NAMES[source.fromResource] or source.fromResource))
  end
  local result = palette.fromColors {}
  result:resize(source or 256)
  return result
end

function Palette:__len() return #getColors(self) end

function Palette.getters:frame() return self._sprite and self._sprite.frames[1] end
function Palette.getters:frameNumber() return 1 end

function Palette.methods:resize(size)
  size = toInteger(size)
  local colors, maxSize = getColors(self), self._sprite and MAX_SPRITE_PALETTE_SIZE or MAX_SIZE
  if size < 0 or size > maxSize then fail("palette size is %d; expected 0 to %d", size, maxSize) end
  for index = #colors + 1, size do colors[index] = OPAQUE_BLACK end
  for index = #colors, size + 1, -1 do colors[index] = nil end
  markModified(self)
end

local function toPosition(self, index)
  index = toInteger(index)
  if index < 0 or index >= #self then fail("palette index is %d; expected 0 to %d", index, #self - 1) end
  return index + 1
end

function Palette.methods:getColor(index) return color.fromRgbaPixel(getColors(self)[toPosition(self, index)]) end

function Palette.methods:setColor(index, value)
  local pixel = color.toPixel(value, import("enums").ColorMode.RGB)
  getColors(self)[toPosition(self, index)] = pixel
  markModified(self)
end

function Palette.methods:saveAs(path) native.writePalette(path, getColors(self)) end

exports.Palette = palette.create

return palette
