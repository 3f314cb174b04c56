-- The commands on files, the canvas and the palette. Their `ui` parameter is ignored: no dialog opens.

local document, site, sprite = import "document", import "site", import "sprite"
local clipboard, color, geometry, palette = import "clipboard", import "color", import "geometry", import "palette"
local saving, tools = import "saving", import "tools"

local commands = {}

local apply = site.applyOperation

local function createFromImage(pixels)
  local source, created = site.getSprite(), sprite.create(pixels.spec)
  if source then created:setPalette(source.palettes[1]) end
  created.cels[1].image = pixels
end

function commands.NewFile(parameters)
  if parameters.fromClipboard then return createFromImage(clipboard.image or fail("the clipboard has no image")) end
  sprite.create(parameters.width or fail("NewFile requires width and height"), parameters.height, parameters.colorMode)
end

function commands.NewSpriteFromSelection() createFromImage(import("pixel_commands").copyPixels(false).image) end
function commands.OpenFile(parameters) sprite.open(parameters.filename, parameters.oneframe) end
function commands.CloseFile() site.requireSprite():close() end

for name, step in pairs { GotoNextTab = 1, GotoPreviousTab = -1 } do
  commands[name] = function()
    local ids, activeId = native.listSprites(), site.getSprite()._id
    for index, id in ipairs(ids) do
      if id == activeId then site.setSprite(sprite.get(ids[(index - 1 + step) % #ids + 1])) end
    end
  end
end

function commands.RunScript(parameters)
  local loader = import "loader"
  local previous = loader.parameters
  local _ <close> = setmetatable({}, { __close = function() loader.parameters = previous end })
  loader.parameters = parameters.params or {}
  exports.dofile(parameters.filename or fail("RunScript requires a filename"))
end

function commands.CloseAllFiles()
  while site.getSprite() do site.getSprite():close() end
end

function commands.DuplicateSprite(parameters)
  local copy = sprite.create(site.requireSprite())
  if parameters.filename then copy.filename = parameters.filename end
  if parameters.flatten then copy:flatten() end
end

function commands.SaveFile(parameters)
  local target = site.requireSprite()
  saving.save(target, setmetatable({ filename = parameters.filename or target.filename }, { __index = parameters }), true)
end

function commands.SaveFileAs(parameters) saving.save(site.requireSprite(), parameters, true) end
function commands.SaveFileCopyAs(parameters) saving.save(site.requireSprite(), parameters, false) end
function commands.ExportSpriteSheet(parameters) saving.exportSheet(site.requireSprite(), parameters) end

function commands.ExportTileset(parameters)
  saving.exportSheet(site.requireSprite(), setmetatable({ fromTilesets = true }, { __index = parameters }))
end

function commands.CropSprite(parameters)
  site.requireSprite():crop(parameters.width and geometry.createRectangle(parameters) or nil)
end

function commands.AutocropSprite(parameters)
  if not parameters.byGrid then return apply("sprite.trim") end
  local target, area = site.getSprite(), geometry.createRectangle()
  for number = 1, #target.frames do
    local pixels = import("image").create(target.spec)
    pixels:drawSprite(target, number)
    area = area:union(pixels:shrinkBounds(target.backgroundLayer and pixels:getPixel(0, 0)))
  end
  if area.isEmpty then return end
  local grid = target.gridBounds
  local cellSize = geometry.createPoint(grid.width, grid.height)
  local first = area.origin - (area.origin - grid.origin) % cellSize
  local last = area.origin + geometry.createPoint(area.width, area.height)
  last = last + (grid.origin - last) % cellSize
  target:crop(geometry.createRectangle(first.x, first.y, last.x - first.x, last.y - first.y))
end

function commands.SelectionAsGrid()
  if not site.getSprite().selection.isEmpty then site.getSprite().gridBounds = site.getSprite().selection.bounds end
end

function commands.ImportSpriteSheet(parameters)
  local target, Type = site.getSprite(), import("enums").SpriteSheetType
  local first, padding = geometry.createRectangle(parameters.frameBounds or target.gridBounds), geometry.createSize(parameters.padding)
  if first.isEmpty or math.min(padding.width, padding.height) < 0 then
    fail("frameBounds is %s and padding is %s; expected a positive size and no negative padding", first, padding)
  end
  local layout = type(parameters.type) == "string" and Type[parameters.type:upper()] or parameters.type or Type.ROWS
  local function countCells(length, cellLength, gap)
    return (length - (parameters.partialTiles and 1 or cellLength)) // (cellLength + gap) + 1
  end
  local columnCount = layout == Type.VERTICAL and 1 or countCells(target.width - first.x, first.width, padding.width)
  local rowCount = layout == Type.HORIZONTAL and 1 or countCells(target.height - first.y, first.height, padding.height)
  if math.min(columnCount, rowCount) < 1 then fail("frameBounds is %s; expected it inside the sprite", first) end
  local cells = {}
  for index = 0, columnCount * rowCount - 1 do
    local column, row = index % columnCount, index // columnCount
    if layout == Type.COLUMNS then column, row = index // rowCount, index % rowCount end
    cells[index + 1] = geometry.createRectangle(
      first.x + column * (first.width + padding.width), first.y + row * (first.height + padding.height), first.width, first.height)
  end
  document.edit("sliceSheet", target._id, cells)
end

function commands.CanvasSize(parameters)
  local target, left, top = site.requireSprite(), parameters.left or 0, parameters.top or 0
  local area = geometry.createRectangle(parameters.bounds
    or { -left, -top, target.width + left + (parameters.right or 0), target.height + top + (parameters.bottom or 0) })
  if parameters.trimOutside then target:crop(area) else sprite.resizeCanvas(target, area) end
end

function commands.SpriteSize(parameters)
  local target, width, height = site.requireSprite(), parameters.width, parameters.height
  local isBilinear = parameters.method == "bilinear"
  if not isBilinear and not (parameters.method or "nearest"):find("^nearest") then
    fail("app.command.SpriteSize{ method = '%s' } is not supported", parameters.method)
  end
  local scaleX = width and width / target.width or parameters.scaleX or parameters.scale
  local scaleY = height and height / target.height or parameters.scaleY or parameters.scale
  if parameters.lockRatio then scaleX, scaleY = scaleX or scaleY, scaleY or scaleX end
  sprite.runTransaction(target, function()
    local originals = {}
    for _, cel in ipairs(isBilinear and target.cels or {}) do
      if not cel.layer.isTilemap then originals[#originals + 1] = { cel = cel, image = cel.image:clone() } end
    end
    target:resize(width or target.width * (scaleX or 1), height or target.height * (scaleY or 1))
    for _, original in ipairs(originals) do
      original.image:resize { size = original.cel.bounds.size, method = "bilinear" }
      original.cel.image = original.image
    end
  end)
end

function commands.Flip(parameters)
  local axis = parameters.orientation == "vertical" and "vertical" or "horizontal"
  apply((parameters.target == "mask" and "edit.flip-" or "sprite.flip-") .. axis)
end

function commands.Rotate(parameters)
  local turn = ({ [90] = "clockwise", [180] = "half", [270] = "counterclockwise" })[(tonumber(parameters.angle) or 0) % 360]
  if parameters.target == "mask" then
    local selection, cel = site.getSprite().selection, site.getCel()
    if selection.isEmpty and not cel then return end
    return sprite.runTransaction(site.getSprite(), function()
      local wasEmpty = selection.isEmpty
      if wasEmpty then selection:select(cel.bounds) end
      apply("select.transform-pixels", { degrees = tonumber(parameters.angle) })
      if wasEmpty then selection:deselect() end
    end)
  end
  if not turn then fail("the angle is %s; expected 90, 180 or -90", parameters.angle) end
  apply("sprite.turn-" .. turn)
end

-- Converting to indexed maps the pixels to the sprite's palette.
function commands.ChangePixelFormat(parameters)
  local target, mode = site.requireSprite(), parameters.format == "gray" and "grayscale" or parameters.format
  local dither = ({ ordered = "bayer", old = "bayer", ["error-diffusion"] = "floyd-steinberg" })[parameters.dithering] or "none"
  if dither == "bayer" then dither = dither .. (parameters["dithering-matrix"] or "8"):match("%d") end
  sprite.runTransaction(target, function()
    if mode == "indexed" then document.edit("mapToPalette", target._id, dither) end
    apply("sprite.color-mode", { mode = mode })
  end)
end

function commands.ColorQuantization(parameters)
  if parameters.useRange then fail("app.command.ColorQuantization{ useRange } is not supported") end
  local target = site.requireSprite()
  target:setPalette(palette.fromColors(document.read("quantizeColors", target._id, parameters.maxColors or 256)))
end

function commands.LoadPalette(parameters)
  site.requireSprite():setPalette(parameters.preset == "default" and palette.fromColors(native.getDefaultPalette())
    or palette.create { fromResource = parameters.preset, fromFile = not parameters.preset and parameters.filename })
end

function commands.SavePalette(parameters) site.requireSprite().palettes[1]:saveAs(parameters.filename) end
function commands.PaletteSize(parameters) site.requireSprite().palettes[1]:resize(parameters.size) end

function commands.AddColor(parameters)
  local colors, source = site.requireSprite().palettes[1], parameters.source or "color"
  local pixel = color.create(source == "color" and parameters.color or tools.getPaintColor(source ~= "bg")).rgbaPixel
  for _, existing in ipairs(palette.getColors(colors)) do
    if existing == pixel then return end
  end
  colors:resize(#colors + 1)
  colors:setColor(#colors - 1, pixel)
end

-- Inserts the selected entries before `parameters.before`. Moving them keeps the colors of the pixels.
for name, isMove in pairs { MoveColors = true, CopyColors = false } do
  commands[name] = function(parameters)
    local target, selected, before = site.getSprite(), site.range.colors, parameters.before | 0
    local entries, colors, isMoved = palette.getColors(target.palettes[1]), {}, {}
    if not selected[1] then return end
    if before < 0 or before > #entries then fail("before is %d; expected 0 to %d", before, #entries) end
    table.sort(selected)
    for _, index in ipairs(selected) do isMoved[index] = isMove end
    local newSelection = {}
    for index = 0, #entries do
      for position, selectedIndex in ipairs(index == before and selected or {}) do
        newSelection[position], colors[#colors + 1] = #colors, entries[selectedIndex + 1]
      end
      if not isMoved[index] then colors[#colors + 1] = entries[index + 1] end
    end
    if isMove and target.colorMode == import("enums").ColorMode.INDEXED then
      apply("palette.move", { indices = selected, index = before })
    else
      target:setPalette(palette.fromColors(colors))
    end
    site.range.colors = newSelection
  end
end

function commands.ChangeColor(parameters)
  local isForeground = parameters.target ~= "background"
  local lastIndex = #(site.getSprite() and site.getSprite().palettes[1] or native.getDefaultPalette()) - 1
  local index = tools.getPaintColor(isForeground).index + (parameters.change == "decrement-index" and -1 or 1)
  tools.setPaintColor(isForeground, { index = math.max(0, math.min(lastIndex, index)) })
end

function commands.ChangeBrush(parameters)
  local step = ({ ["increment-size"] = 1, ["decrement-size"] = -1 })[parameters.change]
    or fail("app.command.ChangeBrush{ change = '%s' } is not supported", parameters.change)
  tools.activeBrush = tools.createBrush { type = tools.activeBrush.type, size = math.max(1, tools.activeBrush.size + step) }
end

function commands.SwitchColors()
  local foreground = tools.getPaintColor(true)
  tools.setPaintColor(true, tools.getPaintColor(false))
  tools.setPaintColor(false, foreground)
end

function commands.Refresh() document.read("refresh") end

return commands
