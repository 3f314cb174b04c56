local rgba = app.pixelColor.rgba
local RED, BLUE = rgba(255, 0, 0), rgba(0, 0, 255)

local function getPixel(x, y, frameNumber)
  local pixels = Image(app.sprite.spec)
  pixels:drawSprite(app.sprite, frameNumber or 1)
  return pixels:getPixel(x, y)
end

-- A disabled command returns false.
assert(not app.command.MaskAll.enabled and app.command.MaskAll() == false)
local sprite = Sprite(5, 5)
assert(app.command.MaskAll.enabled and not app.command.LinkCels.enabled and app.command.LinkCels() == false)
assert(app.command.Zoom { percentage = 200 } == false)
assert(sprite.layers[1].parent.__name == "doc::Sprite" and sprite.bounds.__name == "gfx::Rect")

-- The kernel is 1 2 1 on each axis, with a sum of 16.
local dot = Image(1, 1)
dot:drawPixel(0, 0, RED)
sprite:newCel(sprite.layers[1], 1, dot, Point(2, 2))
app.command.ConvolutionMatrix { fromResource = "blur-3x3" }
assert(getPixel(2, 2) == rgba(255, 0, 0, 64) and getPixel(1, 2) == rgba(255, 0, 0, 32) and getPixel(3, 3) == rgba(255, 0, 0, 16))
assert(getPixel(0, 2) == 0)
app.undo()
assert(getPixel(2, 2) == RED and getPixel(1, 2) == 0)

sprite:newCel(sprite.layers[1], 1).image:clear(BLUE)
app.image:drawPixel(1, 1, RED)
app.image:drawPixel(3, 3, RED)
sprite.selection:select(0, 0, 3, 3)
app.command.Despeckle()
assert(getPixel(1, 1) == BLUE and getPixel(3, 3) == RED)
app.command.DeselectMask()
app.command.ReselectMask()
app.command.SelectionAsGrid()
assert(sprite.gridBounds == Rectangle(0, 0, 3, 3))

sprite.selection:select(2, 2, 2, 2)
app.command.Rotate { target = "mask", angle = 90 }
assert(getPixel(2, 3) == RED and getPixel(3, 3) == BLUE)
app.command.DeselectMask()

app.command.ImportSpriteSheet { type = SpriteSheetType.COLUMNS, frameBounds = Rectangle(0, 0, 2, 3), partialTiles = true }
assert(#sprite.frames == 6 and sprite.bounds == Rectangle(0, 0, 2, 3))
assert(getPixel(0, 0, 4) == RED and getPixel(0, 0, 3) == BLUE and getPixel(1, 0, 5) == 0)

app.command.SetLoopSection { action = "on", begin = 1, ["end"] = 2 }
assert(sprite.tags[1].name == "Loop" and sprite.tags[1].frames == 2)

local second = Sprite(12, 12)
second.gridBounds = Rectangle(0, 0, 4, 4)
app.useTool { tool = "pencil", brush = Brush(dot), points = { Point(5, 9) } }
app.command.AutocropSprite { byGrid = true }
assert(second.bounds == Rectangle(0, 0, 4, 4) and getPixel(1, 1) == RED)
app.command.GotoNextTab()
assert(app.sprite == sprite)

Sprite(2, 1)
app.image:drawPixel(0, 0, rgba(0, 0, 0))
app.image:drawPixel(1, 0, rgba(200, 0, 0))
app.command.SpriteSize { width = 3, method = "bilinear" }
assert(getPixel(1, 0) == rgba(100, 0, 0))
app.image:drawPixel(1, 0, nil)
assert(getPixel(1, 0) == 0)

for _, colorMode in ipairs { ColorMode.RGB, ColorMode.INDEXED } do
  local palette = Sprite(1, 1, colorMode).palettes[1]
  palette:resize(4)
  for index = 0, 3 do palette:setColor(index, Color(index, 0, 0)) end
  local function listReds()
    local text = ""
    for index = 0, #palette - 1 do text = text .. palette:getColor(index).red end
    return text
  end
  app.range.colors = { 1 }
  app.command.MoveColors { before = 3 }
  assert(listReds() == "0213" and app.range.colors[1] == 2, listReds())
  app.command.CopyColors { before = 4 }
  assert(listReds() == "02131", listReds())
end

local gradient = Sprite(8, 1)
for x = 1, 7 do app.image:drawPixel(x, 0, rgba(30 * x, 0, 0)) end
app.command.ColorQuantization { maxColors = 4 }
assert(#gradient.palettes[1] == 4)

gradient.useLayerUuids = true
local uuid = gradient.layers[1].uuid
gradient:saveCopyAs("uuids.aseprite")
assert(app.open("uuids.aseprite").useLayerUuids and app.layer.uuid == uuid and not sprite.useLayerUuids)
app.sprite.useLayerUuids = false
assert(not app.sprite.useLayerUuids)

app.fgColor = Color { index = 1 }
app.command.ChangeColor { target = "foreground", change = "increment-index" }
assert(app.fgColor.index == 2)

io.open("child.lua", "w"):write("received = app.params.word"):close()
app.command.RunScript { filename = "child.lua", params = { word = "hello" } }
assert(received == "hello" and app.params.word == nil)
print("passed")
