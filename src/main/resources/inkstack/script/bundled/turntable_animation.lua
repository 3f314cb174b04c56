-- Creates a sprite in which the stack turns once, to paint over. In batch mode, the parameters are angles and pitch.

local sprite = app.sprite
if not sprite or not inkstack.stack.isStack() then return app.alert("Open a stack first.") end

local options = { angles = tonumber(app.params.angles) or 16, pitch = tonumber(app.params.pitch) or 30 }
local dialog = Dialog("Turntable Animation")
if dialog then
  options = dialog:slider { id = "angles", label = "Angles", min = 2, max = 64, value = options.angles }
    :slider { id = "pitch", label = "Pitch", min = 10, max = 90, value = options.pitch }
    :button { id = "ok", text = "OK", focus = true }
    :button { text = "Cancel" }
    :show().data
  if not options.ok then return end
end

local frame = app.frame
local size = 2 * (math.max(sprite.width, sprite.height) + #sprite.layers)
local result = Sprite(size, size)
for number = 1, options.angles do
  local image = inkstack.render {
    sprite = sprite, frame = frame, view = "stack", bare = true, width = size, height = size,
    options = { yaw = 360 * (number - 1) / options.angles, pitch = options.pitch },
  }
  result:newCel(result.layers[1], result.frames[number] or result:newEmptyFrame(), image)
end
app.command.AutocropSprite()
