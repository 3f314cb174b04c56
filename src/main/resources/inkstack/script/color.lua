-- Color. It keeps the model that it was given in, so that a hue survives a saturation of 0.

local class, document = import "class", import "document"
local ColorMode, rgba = import("enums").ColorMode, import("pixel_color").rgba
local floor, min, max, abs, type = math.floor, math.min, math.max, math.abs, type

local Color = class.define("Color")
local color = {}
local activeSpriteCache = {}

local function clampChannel(value) return min(255, max(0, value | 0)) end
local function clampFraction(value) return min(1.0, max(0.0, value + 0.0)) end

local function readActiveSprite()
  local id = native.getSite().sprite
  return {
    colorMode = id and native.getSpriteInfo(id).colorMode or ColorMode.RGB,
    palette = id and native.getPalette(id) or native.getDefaultPalette(),
  }
end

-- Pending palette changes count, without writing the modified images too.
local function getActiveSprite()
  if color.hasPendingPalette then document.flush() end
  return document.getCached(activeSpriteCache, "sprite", readActiveSprite)
end

-- `model` is "rgb", "gray", "hsv", "hsl", "index" or "tile". The three components depend on it.
local function create(model, first, second, third, alpha)
  return setmetatable({ _model = model, first, second, third, _alpha = clampChannel(alpha or 255) }, Color)
end

local function fromRgbaPixel(pixel)
  return create("rgb", pixel & 255, pixel >> 8 & 255, pixel >> 16 & 255, pixel >> 24 & 255)
end

local function convertHueToRgb(hue, chroma, minimum)
  local function computeChannel(offset)
    local sector = (offset + hue / 60) % 6
    return floor((minimum + chroma * (1 - max(0, min(sector, 4 - sector, 1)))) * 255 + 0.5)
  end
  return computeChannel(5), computeChannel(3), computeChannel(1)
end

local function getRgba(self)
  local model, first, second, third = self._model, self[1], self[2], self[3]
  if model == "hsv" then
    first, second, third = convertHueToRgb(first, third * second, third * (1 - second))
  elseif model == "hsl" then
    local chroma = (1 - abs(2 * third - 1)) * second
    first, second, third = convertHueToRgb(first, chroma, third - chroma / 2)
  elseif model == "index" or model == "tile" then
    return getRgba(fromRgbaPixel(model == "index" and getActiveSprite().palette[first + 1] or 0))
  end
  return first, second, third, self._alpha
end

-- Returns the hue in degrees, the saturation, and the value (for "hsv") or the lightness (for "hsl").
local function getHueComponents(self, model)
  if self._model == model then return self[1], self[2], self[3] end
  local red, green, blue = getRgba(self)
  local high, low = max(red, green, blue), min(red, green, blue)
  local chroma, hue = high - low, 0.0
  if self._model == "hsv" or self._model == "hsl" then
    hue = self[1]
  elseif chroma > 0 then
    hue = 60 * (high == red and (green - blue) / chroma % 6
      or high == green and (blue - red) / chroma + 2 or (red - green) / chroma + 4)
  end
  if model == "hsv" then return hue, chroma > 0 and chroma / high or 0.0, high / 255 end
  return hue, chroma > 0 and chroma / (255 - abs(high + low - 255)) or 0.0, (high + low) / 510
end

local function assign(self, model, first, second, third)
  self._alpha = select(4, getRgba(self))
  self._model, self[1], self[2], self[3] = model, first, second, third
end

for position, name in ipairs { "red", "green", "blue" } do
  Color.getters[name] = function(self) return (select(position, getRgba(self))) end
  Color.setters[name] = function(self, value)
    local channels = { getRgba(self) }
    channels[position] = clampChannel(value)
    assign(self, "rgb", table.unpack(channels))
  end
end

-- A `model` of false stands for the color's own hue model.
local function defineHueComponent(name, model, position)
  local function getModel(self) return model or self._model == "hsl" and "hsl" or "hsv" end
  Color.getters[name] = function(self) return (select(position, getHueComponents(self, getModel(self)))) end
  Color.setters[name] = function(self, value)
    local components = { getHueComponents(self, getModel(self)) }
    components[position] = position == 1 and value + 0.0 or clampFraction(value)
    assign(self, getModel(self), table.unpack(components))
  end
end

for position, name in ipairs { "hsvHue", "hsvSaturation", "hsvValue" } do defineHueComponent(name, "hsv", position) end
for position, name in ipairs { "hslHue", "hslSaturation", "hslLightness" } do defineHueComponent(name, "hsl", position) end
defineHueComponent("hue", false, 1)
defineHueComponent("saturation", false, 2)
defineHueComponent("value", "hsv", 3)
defineHueComponent("lightness", "hsl", 3)

function Color.getters:alpha() return (select(4, getRgba(self))) end
function Color.getters:rgbaPixel() return rgba(getRgba(self)) end
function Color.getters:grayPixel() return self.gray | self.alpha << 8 end
function Color.getters:tile() return self._model == "tile" and self[1] or 0 end

function Color.getters:gray()
  local red, green, blue = getRgba(self)
  return (max(red, green, blue) + min(red, green, blue)) // 2
end

function Color.getters:index()
  if self._model == "index" or self._model == "tile" then return self[1] end
  getActiveSprite()
  return native.findNearestIndex(self.rgbaPixel)
end

function Color.setters:alpha(value)
  if self._model == "index" then assign(self, "rgb", getRgba(self)) end
  self._alpha = clampChannel(value)
end

function Color.setters:gray(value) assign(self, "gray", clampChannel(value), clampChannel(value), clampChannel(value)) end
function Color.setters:index(value) assign(self, "index", value | 0, 0, 0) end

function Color.__eq(left, right)
  if getmetatable(left) ~= getmetatable(right) then return false end
  if left._model == right._model and (left._model == "index" or left._model == "tile") then return left[1] == right[1] end
  return left.rgbaPixel == right.rgbaPixel
end

function Color:__tostring() return ("Color{ r=%d, g=%d, b=%d, a=%d }"):format(getRgba(self)) end

local function fromTable(fields)
  if getmetatable(fields) == Color then return create(fields._model, fields[1], fields[2], fields[3], fields._alpha) end
  local alpha, hue = fields.a or fields.alpha, fields.h or fields.hue
  if fields.index or fields.tile then return create(fields.index and "index" or "tile", (fields.index or fields.tile) | 0, 0, 0) end
  if fields.gray then
    local level = clampChannel(fields.gray)
    return create("gray", level, level, level, alpha)
  end
  if hue then
    local lightness = fields.l or fields.lightness
    return create(lightness and "hsl" or "hsv", hue + 0.0, clampFraction(fields.s or fields.saturation or 0),
      clampFraction(lightness or fields.v or fields.value or 0), alpha)
  end
  return create("rgb", clampChannel(fields.r or fields.red or fields[1] or 0),
    clampChannel(fields.g or fields.green or fields[2] or 0), clampChannel(fields.b or fields.blue or fields[3] or 0),
    alpha or fields[4])
end

-- The constructor. A single number is a pixel value in the color mode of the active sprite.
function color.create(first, green, blue, alpha)
  if type(first) == "table" then return fromTable(first) end
  if first == nil then return fromRgbaPixel(0) end
  if green then return create("rgb", clampChannel(first), clampChannel(green), clampChannel(blue or 0), alpha) end
  local colorMode = getActiveSprite().colorMode
  if colorMode == ColorMode.INDEXED then return create("index", first | 0, 0, 0) end
  if colorMode == ColorMode.GRAY then return fromTable { gray = first & 255, alpha = first >> 8 & 255 } end
  return fromRgbaPixel(first)
end

-- The bits of a pixel value, by color mode.
color.masksByMode = {
  [ColorMode.RGB] = 0xffffffff, [ColorMode.GRAY] = 0xffff, [ColorMode.INDEXED] = 0xff, [ColorMode.TILEMAP] = 0xffffffff,
}

-- `value & mask` converts a Color, like a number, to a pixel value, so that drawing needs no type check.
function Color.__band(self, mask)
  if mask == 0xff or self._model == "tile" then return self.index & mask end
  return (mask == 0xffff and self.grayPixel or self.rgbaPixel) & mask
end

-- Converts a number, a Color or a table of a Color's fields to a pixel value.
function color.toPixel(value, colorMode)
  return (type(value) == "table" and fromTable(value) or value) & color.masksByMode[colorMode]
end

color.fromRgbaPixel = fromRgbaPixel
exports.Color = color.create

return color
