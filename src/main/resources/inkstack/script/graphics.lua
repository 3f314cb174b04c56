-- GraphicsContext and the theme. A context holds the state and the path, and passes them to Java with each drawing.

local class, color, enums, geometry = import "class", import "color", import "enums", import "geometry"
local image, raster = import "image", import "raster"
local createRectangle, RGB = geometry.createRectangle, enums.ColorMode.RGB

local Context = class.define("GraphicsContext")
local methods, getters, setters = Context.methods, Context.getters, Context.setters
local graphics = {}

local MOVE, LINE, CUBIC, CLOSE, RECT, ROUNDED_RECT = 1, 2, 3, 4, 5, 6
local THEME_ICON_SIZE, THEME_BORDER = 16, 4

function graphics.toArgb(value) return value.alpha << 24 | value.red << 16 | value.green << 8 | value.blue end
function graphics.fromArgb(argb) return color.create(argb >> 16 & 255, argb >> 8 & 255, argb & 255, argb >> 24 & 255) end

graphics.theme = class.createNamespace("app.theme", {
  color = setmetatable({}, { __index = function(_, name) return graphics.fromArgb(native.getThemeColor(name)) end }),
  dimension = class.createNamespace("app.theme.dimension", { scrollbar_size = 6, mini_scrollbar_size = 4, tabs_height = 15 }),
  styleMetrics = function()
    return { border = { left = THEME_BORDER, top = THEME_BORDER, right = THEME_BORDER, bottom = THEME_BORDER } }
  end,
})

-- `fields` has `_size`, whose width and height are the context's, and `_canvasId` or `_image`.
local function createContext(fields)
  fields._path, fields._savedStates = {}, {}
  fields._state = { argb = 0xff000000, opacity = 255, blendMode = enums.BlendMode.NORMAL, strokeWidth = 1, antialias = false, clips = {} }
  return setmetatable(fields, Context)
end

-- Calls `onpaint` with a context, and displays the result even if it fails.
function graphics.paintCanvas(canvasId, size, onpaint)
  native.beginPaint(canvasId, size)
  local _ <close> = setmetatable({}, { __close = function() native.endPaint(canvasId) end })
  local context = createContext { _canvasId = canvasId, _size = size }
  context.color = graphics.theme.color.text
  onpaint { context = context }
end

function image.definition.getters:context()
  self._context = self._context or createContext { _image = self, _size = self }
  return self._context
end

function getters:width() return self._size.width end
function getters:height() return self._size.height end
function getters.theme() return graphics.theme end
function getters:color() return graphics.fromArgb(self._state.argb) end
function setters:color(value) self._state.argb = graphics.toArgb(color.create(value)) end

for _, name in ipairs { "antialias", "blendMode", "opacity", "strokeWidth" } do
  getters[name] = function(self) return self._state[name] end
  setters[name] = function(self, value) self._state[name] = value end
end

function methods:save()
  local copy = {}
  for key, value in pairs(self._state) do copy[key] = value end
  table.insert(self._savedStates, copy)
end

function methods:restore() self._state = table.remove(self._savedStates) or self._state end

-- On an image, SRC applies only where the drawing `fillsBounds`, since it replaces a whole rectangle.
local function draw(self, operation, fillsBounds)
  local state, target = self._state, self._image
  if not target then return native.drawOnCanvas(self._canvasId, state, operation) end
  local patch = native.renderPatch({ x = 0, y = 0, width = target.width, height = target.height }, state, operation)
  if not patch then return end
  patch.colorMode, patch.transparentColor = RGB, 0
  local isNormal = state.blendMode == enums.BlendMode.SRC and (not fillsBounds or state.clips[1])
  target:drawImage(image.fromData(patch), patch.x, patch.y, state.opacity, isNormal and enums.BlendMode.NORMAL or state.blendMode)
end

local function packSegment(kind, x, y, third, fourth, fifth, sixth)
  return string.pack("<ddddddd", kind, x or 0, y or 0, third or 0, fourth or 0, fifth or 0, sixth or 0)
end

local function addSegment(self, ...) self._path[#self._path + 1] = packSegment(...) end

local function unpackRectangle(...)
  local area = createRectangle(...)
  return area.x, area.y, area.width, area.height
end

function methods:beginPath() self._path = {} end
function methods:closePath() addSegment(self, CLOSE) end
function methods:moveTo(x, y) addSegment(self, MOVE, x, y) end
function methods:lineTo(x, y) addSegment(self, LINE, x, y) end
function methods:cubicTo(...) addSegment(self, CUBIC, ...) end
function methods:rect(...) addSegment(self, RECT, unpackRectangle(...)) end

function methods:roundedRect(area, radiusX, radiusY)
  local x, y, width, height = unpackRectangle(area)
  addSegment(self, ROUNDED_RECT, x, y, width, height, radiusX, radiusY or radiusX)
end

function methods:oval(...)
  local area = createRectangle(...)
  self:roundedRect(area, area.width / 2, area.height / 2)
end

function methods:clip()
  local clips = { table.unpack(self._state.clips) }
  clips[#clips + 1] = table.concat(self._path)
  self._state.clips = clips
end

function methods:fill() draw(self, { kind = "fill", path = table.concat(self._path) }) end
function methods:stroke() draw(self, { kind = "stroke", path = table.concat(self._path) }) end
function methods:fillRect(...) draw(self, { kind = "fill", path = packSegment(RECT, unpackRectangle(...)) }, true) end

function methods:strokeRect(...)
  local x, y, width, height = unpackRectangle(...)
  draw(self, { kind = "stroke", path = packSegment(RECT, x, y, width - 1, height - 1), isAligned = true })
end

function methods:fillText(text, x, y) draw(self, { kind = "text", text = tostring(text), x = x, y = y }) end
function methods:measureText(text) return geometry.createSize(native.measureText(tostring(text), not self._image)) end

function methods:drawImage(source, first, second, ...)
  local sourceArea, targetArea = class.require(source, "Image").bounds
  if type(first) == "table" and second then
    sourceArea, targetArea = createRectangle(first), createRectangle(second)
  elseif select("#", ...) >= 6 then
    local width, height = ...
    sourceArea, targetArea = createRectangle(first, second, width, height), createRectangle(select(3, ...))
  else
    local position = geometry.createPoint(first, second)
    targetArea = createRectangle(position.x, position.y, source.width, source.height)
  end
  if sourceArea.isEmpty or targetArea.isEmpty then return end
  if source.colorMode ~= RGB or not source.bounds:contains(sourceArea) then
    local copy = image.create(sourceArea.width, sourceArea.height, RGB)
    copy:drawImage(source, -sourceArea.x, -sourceArea.y)
    source, sourceArea = copy, copy.bounds
  end
  draw(self, { kind = "image", image = raster.getData(source, sourceArea), area = targetArea }, true)
end

function methods:drawThemeRect(part, ...) draw(self, { kind = "themeRect", part = part, area = createRectangle(...) }) end

function methods:drawThemeImage(part, ...)
  local position = geometry.createPoint(...)
  draw(self, { kind = "themeImage", part = part, area = createRectangle(position.x, position.y, THEME_ICON_SIZE, THEME_ICON_SIZE) })
end

return graphics
