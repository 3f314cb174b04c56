local sprite = Sprite(8, 8)
local changeCount = 0
sprite.events:on("change", function() changeCount = changeCount + 1 end)
app.transaction(function()
  sprite:deleteLayer(sprite.layers[1])
  assert(#sprite.layers == 0)
end)
assert(changeCount == 1)
local first, second, group = sprite:newLayer(), sprite:newLayer(), sprite:newGroup()
second.parent = group
first.name, first.parent = "größe 😀", group
assert(#sprite.layers == 1 and group.layers[2] == first and group.layers["größe 😀"].parent == group)
first.stackIndex = 1
first.blendMode, first.isVisible = BlendMode.MULTIPLY, false
assert(second.stackIndex == 2 and first.blendMode == BlendMode.MULTIPLY and not first.isVisible and group.opacity == nil)
assert(not pcall(function() group.parent = group end))

local cel = sprite:newCel(second, 1, Image(2, 3), Point(-1, 4))
sprite:newEmptyFrame(1).duration = 0.25
assert(cel.frameNumber == 2 and cel.bounds == Rectangle(-1, 4, 2, 3) and sprite.frames[1].duration == 0.25)
assert(sprite:newFrame().frameNumber == 3 and #second.cels == 2 and second:cel(2) == cel and second:cel(1) == nil)
cel.frameNumber = 1
cel.opacity = 10
assert(second:cel(1).opacity == 10 and second:cel(2) == nil)
sprite:deleteCel(cel)
assert(#sprite.cels == 1 and not pcall(function() return cel.opacity end))

local late, early = sprite:newTag(3, 3), sprite:newTag(1, 2)
late.name, late.aniDir = "late", AniDir.PING_PONG
assert(sprite.tags[1] == early and early.frames == 2)
sprite:deleteTag(early)
sprite:deleteFrame(1)
assert(late.fromFrame.frameNumber == 2 and late.name == "late" and sprite.tags[1].aniDir == AniDir.PING_PONG)

local slice = sprite:newSlice(Rectangle(1, 2, 3, 4))
slice.pivot, slice.data, slice.color = Point(1, 1), "note", Color(1, 2, 3)
assert(slice.center == nil and slice.pivot == Point(1, 1) and slice.data == "note" and slice.color.blue == 3)

local selection = Selection(Rectangle(0, 0, 4, 4))
selection:subtract(Rectangle(0, 0, 4, 1))
sprite.selection = selection
sprite.selection.origin = Point(2, 2)
assert(sprite.selection.bounds == Rectangle(2, 2, 4, 3) and selection:contains(0, 1) and not selection:contains(Point(0, 0)))

app.range.layers = { first, second }
assert(#app.range.layers == 2 and app.range.type == RangeType.LAYERS and #app.range.cels == 1 and app.range:contains(first))
app.range:clear()
assert(app.range.isEmpty)

sprite = Sprite(4, 2)
app.command.NewLayer { tilemap = true, gridBounds = Rectangle(0, 0, 2, 2) }
local tile = sprite:newTile(app.layer.tileset)
tile.image:drawPixel(0, 0, Color(9, 9, 9))
local map = Image(2, 1, ColorMode.TILEMAP)
map:drawPixel(1, 0, app.pixelColor.tile(tile.index, 0x80000000))
assert(sprite:newCel(app.layer, 1, map).image:isEqual(map) and #app.layer.tileset == 2)
assert(Image(sprite):shrinkBounds() == Rectangle(3, 0, 1, 1))
app.image:drawPixel(0, 0, 99)
assert(select(2, pcall(app.refresh)):find("tile index is 99") and app.image:isEqual(map))
sprite:deleteTile(tile)
assert(Image(sprite):isEmpty())
print "passed"
