local sprite = Sprite(4, 4, ColorMode.INDEXED)
local palette = Palette(3)
palette:setColor(1, Color(200, 0, 0))
palette:setColor(2, Color(0, 0, 200))
sprite:setPalette(palette)
app.image:clear(1)

inkstack.ramp.add { base = Color(40, 160, 60), steps = 4, hueShift = 5 }
assert(#sprite.palettes[1] == 7)
inkstack.ramp.rename { index = 0, name = "Leaves" }
local ramp = inkstack.ramp.list()[1]
assert(ramp.name == "Leaves" and table.concat(ramp.indices, " ") == "3 4 5 6")

inkstack.variant.new { name = "Green" }
inkstack.apply("palette.colors", { variant = "Green", indices = { 1 }, colors = { Color(0, 200, 0) } })
assert(inkstack.variant.list()[1].name == "Green")
assert(inkstack.getPalette { variant = "Green" }:getColor(1) == Color(0, 200, 0))
assert(inkstack.getPalette():getColor(1) == Color(200, 0, 0))
palette:setColor(1, Color(9, 8, 7))
inkstack.variant.new { name = "Dark", recipe = "same-indices", indices = { 1 }, palette = palette }
assert(inkstack.getPalette { variant = "Dark" }:getColor(1) == Color(9, 8, 7))

local body, hat = sprite.layers[1], sprite:newLayer()
inkstack.outfit.new { name = "Bare", layers = { body }, variants = { "Green" } }
local outfit = inkstack.outfit.list()[1]
assert(outfit.name == "Bare" and #outfit.layers == 1 and outfit.layers[1] == body and outfit.variants[1] == "Green")
inkstack.outfit.show { outfit = "Bare" }
assert(body.isVisible and not hat.isVisible)
app.undo()
assert(hat.isVisible)

local paths = inkstack.export { filename = "out/{variant}.png", options = { depth = "rgba" } }
assert(#paths >= 2 and Image { fromFile = "out/Green.png" }:getPixel(0, 0) == app.pixelColor.rgba(0, 200, 0))

local finding = inkstack.style.check { profile = "pico-8" }[1]
assert(finding.severity == "error" and finding.frameNumber == 1 and finding.bounds == sprite.bounds)
local copy = Sprite(sprite)
app.sprite = sprite
inkstack.style.set { sprite = copy, profile = "pico-8" }
inkstack.style.fixErrors { sprite = copy }
for _, remaining in ipairs(inkstack.style.check { sprite = copy }) do assert(remaining.severity ~= "error") end
assert(not pcall(inkstack.style.check))

assert(not inkstack.stack.isStack())
inkstack.stack.mark()
assert(inkstack.stack.isStack())
local view = inkstack.render { view = "stack", bare = true, width = 40, height = 30, variant = "Green", options = { yaw = 0 } }
assert(view.width == 40 and view.height == 30 and view:getPixel(0, 0) == 0)
local bounds = view:shrinkBounds()
assert(view:getPixel(bounds.x + bounds.width // 2, bounds.y) == app.pixelColor.rgba(0, 200, 0))

inkstack.scene.save("a.scene.json", { version = 1, nodes = { { type = "billboard", name = "hero", source = "out/Green.png" } } })
local scene = inkstack.scene.load("a.scene.json")
assert(scene.nodes[1].name == "hero")
local withHero = inkstack.render { scene = "a.scene.json", width = 64, height = 48 }
table.remove(scene.nodes)
inkstack.scene.save("a.scene.json", scene)
assert(withHero.width == 64 and not withHero:isEqual(inkstack.render { scene = "a.scene.json", width = 64, height = 48 }))

local function assertFails(expectedText, ...)
  local succeeded, message = pcall(...)
  assert(not succeeded and message:find(expectedText, 1, true), message)
end

assertFails("ramp.no-such", inkstack.ramp.noSuch)
assertFails("stepz", inkstack.ramp.add, { stepz = 3 })
assertFails("Missing", inkstack.render, { variant = "Missing" })
assertFails("type", inkstack.scene.save, "a.scene.json", { version = 1, nodes = { { type = "teapot" } } })
assert(#inkstack.scene.load("a.scene.json").nodes == 0)
print("passed")
