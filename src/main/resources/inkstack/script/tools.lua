-- Tool, Brush, the active colors and `app.useTool`.

local class, document, enums, site = import "class", import "document", import "enums", import "site"
local color, frame, geometry = import "color", import "frame", import "geometry"

local Tool, Brush = class.define("Tool"), class.define("Brush")
local tools = {}

-- The options of the Java function `paintRegion` or `selectRegion` for each tool.
local OPTIONS_BY_TOOL = {
  pencil = { shape = "path" },
  eraser = { shape = "path", erases = true },
  line = { shape = "line" },
  curve = { shape = "curve" },
  rectangle = { shape = "rectangle" },
  filled_rectangle = { shape = "rectangle", isFilled = true },
  ellipse = { shape = "ellipse" },
  filled_ellipse = { shape = "ellipse", isFilled = true },
  contour = { shape = "polygon" },
  polygon = { shape = "polygon" },
  paint_bucket = { shape = "flood" },
  rectangular_marquee = { shape = "rectangle", isFilled = true, selects = true },
  elliptical_marquee = { shape = "ellipse", isFilled = true, selects = true },
  lasso = { shape = "polygon", selects = true },
  polygonal_lasso = { shape = "polygon", selects = true },
  magic_wand = { shape = "flood", selects = true },
}

function tools.getTool(value)
  return type(value) == "table" and value or setmetatable({ id = value or native.getToolId() }, Tool)
end

function Tool.__eq(left, right) return rawget(left, "id") == rawget(right, "id") end

function tools.createBrush(source)
  if class.getName(source) == "Brush" then return source end
  local fields = class.getName(source) == "Image" and { image = source } or type(source) == "table" and source or { size = source }
  local size = fields.size or 1
  local width, height = fields.image and fields.image.width or size, fields.image and fields.image.height or size
  return setmetatable({
    type = fields.image and enums.BrushType.IMAGE or fields.type or enums.BrushType.CIRCLE,
    size = size,
    angle = fields.angle or 0,
    center = geometry.createPoint(fields.center or { width // 2, height // 2 }),
    pattern = fields.pattern or enums.BrushPattern.NONE,
    patternOrigin = geometry.createPoint(fields.patternOrigin),
    _image = fields.image,
  }, Brush)
end

function Brush.getters:image() return self._image end

tools.activeBrush = tools.createBrush()

function tools.getPaintColor(isForeground)
  local paint = native.getPaintColor(isForeground)
  return paint.index >= 0 and color.create { index = paint.index } or color.fromRgbaPixel(paint.pixel)
end

function tools.setPaintColor(isForeground, value)
  value = color.create(value)
  document.edit("setPaintColor", isForeground, value.rgbaPixel, value._model == "index" and value.index or nil)
end

-- Completes `options` with the active cel and a color, and paints. Erasing a background paints the background color.
function tools.paintRegion(options, paintColor, layer, frameNumber)
  layer = layer or site.requireSprite() and site.getLayer()
  options.layer, options.frame = layer._id, frameNumber or site.getFrame().frameNumber
  if options.erases and layer.isBackground then options.erases, paintColor = false, tools.getPaintColor(false) end
  options.pixel = color.toPixel(paintColor or tools.getPaintColor(true), layer.sprite.colorMode)
  document.edit("paintRegion", layer._spriteId, options)
end

local function toInk(ink)
  ink = type(ink) == "string" and enums.Ink[ink:upper():gsub("-", "_")] or ink
  if ink == enums.Ink.SHADING then fail("Ink.SHADING is not supported") end
  return ink
end

local function getTargetCel(parameters)
  local cel = parameters.cel
  return cel and cel.layer or parameters.layer or site.requireSprite() and site.getLayer(),
    frame.toNumber(cel and cel.frame or parameters.frame or site.getFrame())
end

-- Paints the image of `brush` at each point, and not between the points.
local function stampBrush(brush, parameters)
  local layer, frameNumber = getTargetCel(parameters)
  import("sprite").runTransaction(layer.sprite, function()
    for _, point in ipairs(parameters.points or {}) do
      local bounds = geometry.createRectangle(geometry.createPoint(point) - brush.center, brush.image.bounds.size)
      tools.paintRegion({
        shape = "image", image = import("image").toData(brush.image), bounds = bounds,
        opacity = parameters.opacity, ink = toInk(parameters.ink),
      }, nil, layer, frameNumber)
    end
  end)
end

function tools.useTool(parameters)
  local id, brush = tools.getTool(parameters.tool).id, tools.createBrush(parameters.brush or tools.activeBrush)
  if id == "hand" or id == "zoom" then return end
  if id == "pencil" and brush.image then return stampBrush(brush, parameters) end
  local template = OPTIONS_BY_TOOL[id] or fail("app.useTool{ tool = '%s' } is not supported", id)
  if brush.type > enums.BrushType.SQUARE then fail("app.useTool with a line brush, or an image brush and no pencil, is not supported") end
  if parameters.tilemapMode == enums.TilemapMode.TILES then fail("app.useTool with TilemapMode.TILES is not supported") end
  local layer, frameNumber = getTargetCel(parameters)
  local options = {
    layer = layer._id,
    frame = frameNumber,
    points = class.mapArray(parameters.points or {}, geometry.createPoint),
    brushSize = template.selects and 1 or brush.size,
    isSquareBrush = brush.type == enums.BrushType.SQUARE,
    isPixelPerfect = parameters.freehandAlgorithm == 1,
    isContiguous = parameters.contiguous ~= false,
    tolerance = parameters.tolerance,
    opacity = parameters.opacity,
    ink = toInk(parameters.ink),
  }
  for name, value in pairs(template) do options[name] = value end
  if template.selects then
    return document.edit("selectRegion", layer._spriteId, options, parameters.selection or enums.SelectionMode.REPLACE)
  end
  local paintColor = parameters.color
  if parameters.button == enums.MouseButton.RIGHT then paintColor = parameters.bgColor or tools.getPaintColor(false) end
  tools.paintRegion(options, paintColor, layer, options.frame)
end

exports.Brush = tools.createBrush

return tools
