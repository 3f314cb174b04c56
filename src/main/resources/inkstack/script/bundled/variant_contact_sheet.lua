-- Creates a sprite that plays the animation in the base colors and in each variant, side by side.

local sprite = app.sprite
if not sprite then return app.alert("Open a sprite first.") end

local variants = inkstack.variant.list()
if #variants == 0 then return app.alert("The sprite has no variants. Add one in the Palette panel.") end
table.insert(variants, 1, { name = "" })

local columnCount = math.ceil(math.sqrt(#variants))
local sheet = Sprite(sprite.width * columnCount, sprite.height * math.ceil(#variants / columnCount))
sheet:deleteLayer(sheet.layers[1])
for number, frame in ipairs(sprite.frames) do
  (sheet.frames[number] or sheet:newEmptyFrame()).duration = frame.duration
end

for index, variant in ipairs(variants) do
  local layer = sheet:newLayer()
  layer.name = index == 1 and "Base" or variant.name
  local position = Point((index - 1) % columnCount * sprite.width, (index - 1) // columnCount * sprite.height)
  for number = 1, #sprite.frames do
    sheet:newCel(layer, number, inkstack.variant.render { sprite = sprite, variant = variant.name, frame = number }, position)
  end
end
