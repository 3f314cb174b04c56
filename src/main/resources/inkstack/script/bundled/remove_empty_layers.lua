-- Deletes the unlocked layers that have no pixel in any frame, and the groups that are left empty.

local sprite = app.sprite
if not sprite then return app.alert("Open a sprite first.") end

-- In a stack, an empty layer is a gap between slices.
if inkstack.stack.isStack() then return app.alert("The layers of a stack are its slices, so none was removed.") end

local function isEmpty(layer)
  if layer.isGroup then return #layer.layers == 0 end
  for _, cel in ipairs(layer.cels) do
    if not cel.image:isEmpty() then return false end
  end
  return not layer.isBackground
end

local removedCount = 0

local function removeEmptyLayers(parent)
  for index = #parent.layers, 1, -1 do
    local layer = parent.layers[index]
    if layer.isEditable and layer.isGroup then removeEmptyLayers(layer) end
    local isLast = parent == sprite and #sprite.layers == 1
    if layer.isEditable and not isLast and isEmpty(layer) then
      sprite:deleteLayer(layer)
      removedCount = removedCount + 1
    end
  end
end

app.transaction("Remove Empty Layers", function() removeEmptyLayers(sprite) end)
app.tip("Empty layers removed: " .. removedCount)
