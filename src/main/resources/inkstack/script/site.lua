-- The active sprite, layer and frame, and Range: what is selected in the timeline and the palette.

local class, document, enums = import "class", import "document", import "enums"
local frame, layer, sprite = import "frame", import "layer", import "sprite"

local Range = class.define("Range")
local site = { range = setmetatable({}, Range) }
local cacheOwner = {}

local function readState() return native.getSite() end
local function getState() return document.getCached(cacheOwner, "state", readState) end

function site.getSprite() return getState().sprite and sprite.get(getState().sprite) end
function site.getLayer() return getState().sprite and layer.get(getState().sprite, getState().layer) end
function site.getFrame() return getState().sprite and frame.get(getState().sprite, getState().frame) end

local function findCel() return getState().sprite and site.getLayer():cel(getState().frame) or false end

function site.getCel() return document.getCached(cacheOwner, "cel", findCel) or nil end
function site.getImage() return site.getCel() and site.getCel().image end
function site.requireSprite() return site.getSprite() or fail("there is no active sprite") end
function site.applyOperation(id, arguments) sprite.applyOperation(site.requireSprite(), id, arguments) end

-- Returns the shortest tag that contains the active frame.
function site.getTag()
  local result
  for _, tag in ipairs(site.getSprite() and site.getSprite().tags or {}) do
    local isActive = tag.fromFrame.frameNumber <= getState().frame and getState().frame <= tag.toFrame.frameNumber
    if isActive and (not result or tag.frames < result.frames) then result = tag end
  end
  return result
end

-- Returns the ids of all layers of the active sprite, bottom first.
function site.getLayerIds() return getState().allLayers end

function site.describe() return ("%s %s %s"):format(getState().sprite, getState().layer, getState().frame) end

function site.setSprite(value) document.edit("setActiveSprite", value and class.require(value, "Sprite")._id) end
function site.setLayer(value) document.edit("setSite", class.require(value, "Layer")._spriteId, { layer = value._id }) end

function site.setFrame(value)
  local spriteId = type(value) == "table" and value._spriteId or site.requireSprite()._id
  document.edit("setSite", spriteId, { frame = frame.toNumber(value) })
end

function site.setCel(value)
  document.edit("setSite", class.require(value, "Cel")._spriteId, { layer = value.layer._id, frame = value.frameNumber })
end

function site.capture()
  return {
    sprite = site.getSprite(),
    layer = site.getLayer(),
    cel = site.getCel(),
    frame = site.getFrame(),
    frameNumber = getState().frame or 1,
    image = site.getImage(),
    tilemapMode = enums.TilemapMode.PIXELS,
    tilesetMode = enums.TilesetMode.MANUAL,
  }
end

local getters, setters = Range.getters, Range.setters

function getters.sprite() return site.getSprite() end
function getters:isEmpty() return self.type == enums.RangeType.EMPTY end
function getters.colors() return native.getSelectedColors() end
function getters.tiles() return {} end
function getters.slices() return {} end
function setters:colors(indices) native.setSelectedColors(indices or {}) end

function getters:type()
  local state = getState()
  if not state.sprite or #state.rangeLayers == 1 and state.rangeFrom == state.rangeTo then return enums.RangeType.EMPTY end
  local hasAllFrames = state.rangeTo - state.rangeFrom + 1 == #site.getSprite().frames
  local hasAllLayers = #state.rangeLayers == #state.allLayers
  if hasAllFrames and hasAllLayers and self._assignedType then return self._assignedType end
  if hasAllLayers and state.rangeFrom < state.rangeTo then return enums.RangeType.FRAMES end
  return hasAllFrames and enums.RangeType.LAYERS or enums.RangeType.CELS
end

function getters.layers()
  return class.mapArray(getState().rangeLayers or {}, function(id) return layer.get(getState().sprite, id) end)
end

function getters.frames()
  local frames = {}
  for number = getState().rangeFrom or 1, getState().rangeTo or 0 do frames[#frames + 1] = frame.get(getState().sprite, number) end
  return frames
end

function getters:cels()
  local cels = {}
  for _, rangeLayer in ipairs(self.layers) do
    for number = getState().rangeFrom, getState().rangeTo do cels[#cels + 1] = rangeLayer:cel(number) end
  end
  return cels
end

local function listImages(range, includesLocked)
  local images, isListed = {}, {}
  for _, cel in ipairs(range.cels) do
    local image = cel.image
    if not isListed[image] and (includesLocked or cel.layer.isEditable) then images[#images + 1] = image end
    isListed[image] = true
  end
  return images
end

function getters:images() return listImages(self, true) end
function getters:editableImages() return listImages(self, false) end

local function setRange(layerIds, from, to)
  document.edit("setSite", site.requireSprite()._id, { rangeLayers = layerIds, rangeFrom = from, rangeTo = to })
end

local function clearTimelineRange()
  if getState().sprite then setRange({ getState().layer }, getState().frame, getState().frame) end
end

-- Assigning layers or frames narrows the range that the previous assignment made, if nothing was edited in between.
local function assignRange(range, rangeType, layerIds, from, to)
  local state, narrows = getState(), range._assignedRevision == document.revision and range._assignedType ~= rangeType
  setRange(layerIds or narrows and state.rangeLayers or state.allLayers,
    from or narrows and state.rangeFrom or 1, to or narrows and state.rangeTo or #site.requireSprite().frames)
  range._assignedType, range._assignedRevision = rangeType, document.revision
end

function setters:layers(layers)
  if #layers == 0 then return clearTimelineRange() end
  assignRange(self, enums.RangeType.LAYERS, class.mapArray(layers, function(value) return class.require(value, "Layer")._id end))
end

function setters:frames(frames)
  if #frames == 0 then return clearTimelineRange() end
  local numbers = class.mapArray(frames, frame.toNumber)
  table.sort(numbers)
  for index = 2, #numbers do
    if numbers[index] > numbers[index - 1] + 1 then fail("Range.frames with gaps is not supported") end
  end
  assignRange(self, enums.RangeType.FRAMES, nil, numbers[1], numbers[#numbers])
end

local function containsValue(list, value)
  for _, candidate in ipairs(list) do
    if candidate == value then return true end
  end
  return false
end

function Range.methods:contains(value)
  local field = ({ Layer = "layers", Frame = "frames", Cel = "cels", Slice = "slices" })[class.getName(value)]
  return field ~= nil and containsValue(self[field], value)
end

function Range.methods:containsColor(index) return containsValue(self.colors, index) end
function Range.methods.containsTile() return false end

function Range.methods:clear()
  self.colors = {}
  clearTimelineRange()
end

return site
