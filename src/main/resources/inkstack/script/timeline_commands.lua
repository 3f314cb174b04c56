-- The commands on layers, frames, cels and tags.

local document, site, sprite, layer = import "document", import "site", import "sprite", import "layer"

local commands = {}

local apply = site.applyOperation

-- The commands that are one operation each, and are enabled if it is applicable.
local operationIds = {
  ClearCel = "cel.clear", DuplicateLayer = "layer.duplicate", LayerLock = "layer.lock", LayerVisibility = "layer.hide",
  LinkCels = "cel.link", MergeDownLayer = "layer.merge-down", RemoveFrame = "frame.delete", RemoveLayer = "layer.delete",
  ReverseFrames = "frame.reverse", UnlinkCel = "cel.unlink",
}

for name, id in pairs(operationIds) do
  commands[name] = function() apply(id) end
end

local FRAME_OPERATIONS = {
  current = "frame.new", frame = "frame.new", empty = "frame.new-empty", cel = "cel.duplicate",
  celcopies = "cel.duplicate", cellinked = "cel.duplicate-linked",
}

function commands.NewFrame(parameters)
  local content = parameters.content or "current"
  apply(FRAME_OPERATIONS[content] or fail("app.command.NewFrame{ content = '%s' } is not supported", content))
end

function commands.NewLayer(parameters)
  if parameters.fromFile then fail("app.command.NewLayer{ fromFile } is not supported") end
  local target, anchor, pixelCommands = site.requireSprite(), site.getLayer(), import "pixel_commands"
  sprite.runTransaction(target, function()
    local copy = (parameters.viaCopy or parameters.viaCut) and pixelCommands.copyPixels(false)
    if parameters.viaCut then pixelCommands.Clear() end
    local hasAnchor = #target.layers > 0 and not parameters.top
    local tilesetId = parameters.tilemap and target:newTileset(parameters.gridBounds)._id or nil
    local created = layer.get(target._id, document.edit("createLayer", target._id, parameters.group, tilesetId))
    if hasAnchor and anchor.isGroup and anchor.isExpanded and not parameters.before then
      created.parent = anchor
    elseif hasAnchor then
      created.parent = anchor.parent
      created.stackIndex = anchor.stackIndex + (parameters.before and 0 or 1)
    end
    if parameters.name then created.name = parameters.name end
    if parameters.reference then document.edit("setLayerInfo", target._id, created._id, { isReference = true }) end
    if copy then target:newCel(created, site.getFrame(), copy.image, copy.position) end
    if parameters.fromClipboard then pixelCommands.Paste {} end
  end)
end

function commands.FlattenLayers(parameters)
  if parameters.visibleOnly then apply("layer.flatten") else site.requireSprite():flatten() end
end

-- The layer moves to the bottom, and the background color fills its transparent pixels.
function commands.BackgroundFromLayer()
  local target, source = site.requireSprite(), site.getLayer()
  if target.backgroundLayer then return end
  sprite.runTransaction(target, function()
    source.parent = target
    source.stackIndex = 1
    local images = {}
    for number = 1, #target.frames do
      local cel = source:cel(number)
      images[number] = import("image").create(target.spec)
      images[number]:clear(import("tools").getPaintColor(false))
      if cel then images[number]:drawImage(cel.image, cel.position, cel.opacity * source.opacity // 255) end
    end
    apply("layer.background")
    source.name, source.opacity = "Background", 255
    for number, pixels in ipairs(images) do target:newCel(source, number, pixels) end
  end)
end

function commands.LayerFromBackground()
  if site.requireSprite() and site.getLayer().isBackground then apply("layer.background") end
end

function commands.LayerOpacity(parameters) site.requireSprite() site.getLayer().opacity = parameters.opacity end
function commands.CelOpacity(parameters) apply("cel.properties", { opacity = parameters.opacity | 0 }) end

function commands.OpenGroup()
  if site.requireSprite() and site.getLayer().isGroup then site.getLayer().isCollapsed = site.getLayer().isExpanded end
end

function commands.NewFrameTag() apply("tag.new") end

function commands.RemoveSlice(parameters) site.getSprite():deleteSlice(parameters.name or fail("RemoveSlice requires a name")) end

-- The loop section is the tag named "Loop". `begin` and `end` count from 0.
function commands.SetLoopSection(parameters)
  local target, frames, action = site.getSprite(), site.range.frames, parameters.action or "auto"
  local isOff = action == "off" or action == "auto" and site.range.isEmpty
  sprite.runTransaction(target, function()
    if target.tags.Loop then target:deleteTag("Loop") end
    if isOff then return end
    local hasLimits = action == "on" and parameters.begin and parameters["end"]
    target:newTag(hasLimits and parameters.begin + 1 or frames[1], hasLimits and parameters["end"] + 1 or frames[#frames]).name = "Loop"
  end)
end

function commands.RemoveFrameTag(parameters)
  site.requireSprite():deleteTag(parameters.name or site.getTag() or fail("the active frame has no tag"))
end

-- `getTarget(current, first, last)` returns a frame number, which wraps around within the sprite or the active tag.
local function defineFrameNavigation(name, staysInTag, getTarget)
  commands[name] = function(parameters)
    local first, last, tag = 1, #site.requireSprite().frames, staysInTag and site.getTag()
    if tag then first, last = tag.fromFrame.frameNumber, tag.toFrame.frameNumber end
    site.setFrame(first + (getTarget(site.getFrame().frameNumber, first, last, parameters) - first) % (last - first + 1))
  end
end

for _, staysInTag in ipairs { false, true } do
  local endSuffix, stepSuffix = staysInTag and "InTag" or "", staysInTag and "WithSameTag" or ""
  defineFrameNavigation("GotoFirstFrame" .. endSuffix, staysInTag, function(_, first) return first end)
  defineFrameNavigation("GotoLastFrame" .. endSuffix, staysInTag, function(_, _, last) return last end)
  defineFrameNavigation("GotoNextFrame" .. stepSuffix, staysInTag, function(current) return current + 1 end)
  defineFrameNavigation("GotoPreviousFrame" .. stepSuffix, staysInTag, function(current) return current - 1 end)
end

function commands.GotoFrame(parameters) site.setFrame(parameters.frame) end

for name, step in pairs { GotoNextLayer = 1, GotoPreviousLayer = -1 } do
  commands[name] = function()
    local spriteId, ids, currentId = site.requireSprite()._id, site.getLayerIds(), site.getLayer()._id
    for index, id in ipairs(ids) do
      if id == currentId then site.setLayer(layer.get(spriteId, ids[(index - 1 + step) % #ids + 1])) end
    end
  end
end

return setmetatable(commands, { __index = { operationIds = operationIds } })
