-- The commands on the selection and on pixels. Their `ui` parameter is ignored: no dialog opens.

local document, enums, site, sprite = import "document", import "enums", import "site", import "sprite"
local clipboard, color, geometry, image, tools = import "clipboard", import "color", import "geometry", import "image", import "tools"

local commands = {}

local apply = site.applyOperation

local function addActiveCel(options)
  site.requireSprite()
  options.layer, options.frame = site.getLayer()._id, site.getFrame().frameNumber
  return options
end

local function toPixel(value) return color.toPixel(value, site.requireSprite().colorMode) end

function commands.MaskAll() apply("select.all") end
function commands.MaskContent() site.requireSprite().selection = site.getCel() and site.getCel().bounds end

function commands.DeselectMask()
  local target = site.requireSprite()
  if not target.selection.isEmpty then target._deselected = import("selection").create(target.selection) end
  target.selection:deselect()
end

function commands.ReselectMask()
  if site.getSprite()._deselected then site.getSprite().selection = site.getSprite()._deselected end
end

function commands.InvertMask() apply(site.requireSprite().selection.isEmpty and "select.all" or "select.invert") end

function commands.ModifySelection(parameters)
  local id = ({ border = "select.border", expand = "select.grow", contract = "select.shrink" })[parameters.modifier]
  if not id then fail("modifier is '%s'; expected border, expand or contract", tostring(parameters.modifier)) end
  if site.requireSprite().selection.isEmpty then return end
  apply(id, { radius = (parameters.quantity or 1) | 0, round = parameters.brush ~= "square" })
end

function commands.MaskByColor(parameters)
  local options = addActiveCel {
    shape = "color", reference = toPixel(parameters.color or tools.getPaintColor(true)), tolerance = parameters.tolerance,
  }
  document.edit("selectRegion", site.getSprite()._id, options, parameters.mode or enums.SelectionMode.REPLACE)
end

function commands.Clear() tools.paintRegion { shape = "canvas", erases = true } end

for name, shape in pairs { Fill = "canvas", Stroke = "border" } do
  commands[name] = function()
    if not site.requireSprite().selection.isEmpty then tools.paintRegion { shape = shape } end
  end
end

-- Returns the selected pixels of the active cel, or of all layers, as `image` and `position`.
local function copyPixels(isMerged)
  local copy = document.read("copySelectedPixels", site.requireSprite()._id, addActiveCel { isMerged = isMerged })
  return { image = image.fromData(copy.image), position = geometry.createPoint(copy.bounds) }
end

local function pastePixels(pixels, position)
  tools.paintRegion {
    shape = "image", image = image.toData(pixels), bounds = geometry.createRectangle(position, pixels.bounds.size),
  }
end

for name, isMerged in pairs { Copy = false, CopyMerged = true } do
  commands[name] = function()
    local copy = copyPixels(isMerged)
    clipboard.image = copy.image
    clipboard._position = copy.position
  end
end

function commands.Cut()
  commands.Copy()
  commands.Clear()
end

function commands.Paste(parameters)
  local position = parameters.x and geometry.createPoint(parameters) or clipboard._position or geometry.createPoint()
  pastePixels(clipboard.image or fail("the clipboard has no image"), position)
end

function commands.MoveMask(parameters)
  local target, units = site.requireSprite(), parameters.units or "pixel"
  local unit = ({ pixel = 1, ["tile-width"] = target.gridBounds.width, ["tile-height"] = target.gridBounds.height })[units]
  local direction = ({ left = { -1, 0 }, right = { 1, 0 }, up = { 0, -1 }, down = { 0, 1 } })[parameters.direction]
  if not unit or parameters.wrap then fail("app.command.MoveMask{ %s } is not supported", unit and "wrap" or units) end
  if target.selection.isEmpty then return end
  local offset = geometry.createPoint(direction) * (unit * (parameters.quantity or 1))
  sprite.runTransaction(target, function()
    if parameters.target == "content" then
      local copy = copyPixels(false)
      commands.Clear()
      pastePixels(copy.image, copy.position + offset)
    end
    target.selection.origin = target.selection.origin + offset
  end)
end

-- Paints each cel of the timeline's range, with the options that `createOptions(cel)` returns.
local function paintRange(channels, createOptions, paintColor)
  local Channels = enums.FilterChannels
  if channels and channels & Channels.RGB ~= Channels.RGB and channels & (Channels.GRAY | Channels.INDEX) == 0 then
    fail("ReplaceColor and Outline on only some channels are not supported")
  end
  sprite.runTransaction(site.requireSprite(), function()
    local isPainted = {}
    for _, cel in ipairs(site.range.cels) do
      local options = cel.layer.isEditable and not isPainted[cel._reference.key] and createOptions(cel)
      isPainted[cel._reference.key] = true
      if options then
        options.ink = enums.Ink.COPY_COLOR
        tools.paintRegion(options, paintColor, cel.layer, cel.frameNumber)
      end
    end
  end)
end

function commands.ReplaceColor(parameters)
  local reference = toPixel(parameters.from or tools.getPaintColor(true))
  paintRange(parameters.channels, function() return { shape = "color", reference = reference, tolerance = parameters.tolerance } end,
    parameters.to or tools.getPaintColor(false))
end

local OUTLINE_SIDES = { circle = 0xaa, square = 0x1ef, horizontal = 0x28, vertical = 0x82 }

function commands.Outline(parameters)
  local tiledMode = parameters.tiledMode
  paintRange(parameters.channels, function(cel)
    return {
      shape = "outline",
      reference = parameters.bgColor and toPixel(parameters.bgColor)
        or cel.layer.isBackground and cel.image:getPixel(0, 0) or cel.sprite.transparentColor,
      sides = OUTLINE_SIDES[parameters.matrix or "circle"] or tonumber(parameters.matrix),
      isInside = parameters.place == "inside",
      wrapsX = tiledMode == "x" or tiledMode == "both",
      wrapsY = tiledMode == "y" or tiledMode == "both",
    }
  end, parameters.color)
end

local function adjustColors(id, parameters, arguments)
  local Channels = enums.FilterChannels
  local channels = parameters.channels or Channels.RGB
  if channels & Channels.GRAY ~= 0 then channels = channels | Channels.RGB end
  arguments.red, arguments.green, arguments.blue =
    channels & Channels.RED ~= 0, channels & Channels.GREEN ~= 0, channels & Channels.BLUE ~= 0
  if id ~= "adjust.hue-saturation" then arguments.alpha = channels & Channels.ALPHA ~= 0 end
  arguments.scope, arguments["add-colors"] = "range", site.requireSprite().colorMode ~= enums.ColorMode.INDEXED
  apply(id, arguments)
end

local function roundDown(value) return (value or 0) | 0 end

function commands.InvertColor(parameters) adjustColors("adjust.invert", parameters, {}) end

function commands.BrightnessContrast(parameters)
  adjustColors("adjust.brightness-contrast", parameters,
    { brightness = roundDown(parameters.brightness), contrast = roundDown(parameters.contrast) })
end

function commands.HueSaturation(parameters)
  adjustColors("adjust.hue-saturation", parameters, {
    model = (parameters.mode or "hsl"):match("hs[lv]"),
    additive = (parameters.mode or ""):find("add") ~= nil,
    hue = roundDown(parameters.hue),
    saturation = roundDown(parameters.saturation),
    lightness = roundDown(parameters.lightness or parameters.value),
    opacity = roundDown(parameters.alpha),
  })
end

function commands.ColorCurve(parameters)
  local points = import("class").mapArray(parameters.curve, function(value)
    local point = geometry.createPoint(value)
    return point.x .. ":" .. point.y
  end)
  adjustColors("adjust.curve", parameters, { points = table.concat(points, ",") })
end

-- Other modules may call `copyPixels`; it is not listed as a command.
return setmetatable(commands, { __index = { copyPixels = copyPixels } })
