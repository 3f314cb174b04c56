-- Adds a layer with the shadow of the visible layers, in every frame. In batch mode, the parameters are x and y.

local sprite = app.sprite
if not sprite then return app.alert("Open a sprite first.") end

local options = { x = tonumber(app.params.x) or 1, y = tonumber(app.params.y) or 1, color = Color(0, 0, 0) }
local dialog = Dialog("Drop Shadow")
if dialog then
  options = dialog:number { id = "x", label = "Right", text = tostring(options.x), decimals = 0 }
    :number { id = "y", label = "Down", text = tostring(options.y), decimals = 0 }
    :color { id = "color", label = "Color", color = options.color }
    :button { id = "ok", text = "OK", focus = true }
    :button { text = "Cancel" }
    :show().data
  if not options.ok then return end
end

app.transaction("Drop Shadow", function()
  -- An opaque background would shadow the whole canvas.
  local background = sprite.backgroundLayer
  local wasVisible = background and background.isVisible
  if wasVisible then background.isVisible = false end

  local shadow = sprite:newLayer()
  shadow.name, shadow.stackIndex = "Shadow", background and 2 or 1
  local transparent = sprite.transparentColor
  local value = sprite.colorMode == ColorMode.INDEXED and options.color.index or options.color
  for _, frame in ipairs(sprite.frames) do
    local image = Image(sprite.spec)
    image:drawSprite(sprite, frame)
    local bounds = image:shrinkBounds()
    if not bounds.isEmpty then
      image = Image(image, bounds)
      for pixel in image:pixels() do
        if pixel() ~= transparent then pixel(value) end
      end
      sprite:newCel(shadow, frame, image, bounds.origin + Point(options.x, options.y))
    end
  end

  if wasVisible then background.isVisible = true end
end)
