-- Cel.

local class, document, element = import "class", import "document", import "element"
local frame, geometry, image = import "frame", import "geometry", import "image"

local Cel = element.define("Cel", function(self) return self._reference.layer .. ":" .. self.frameNumber end)
local getInfo, setInfo = element.defineInfo(Cel, { "opacity", "zIndex" })
local cel = {}

local function createReference(spriteId, layerId, celId, frameNumber)
  return { layer = layerId, cel = celId, frame = frameNumber, key = spriteId .. ":cel:" .. layerId .. ":" .. celId }
end

local function create(spriteId, ...)
  local reference = createReference(spriteId, ...)
  return setmetatable({ _spriteId = spriteId, _reference = reference, _id = reference }, Cel)
end

-- Returns nil if the layer has no cel in that frame.
function cel.find(spriteId, layerId, frameNumber)
  local celId = native.findCelId(spriteId, layerId, frameNumber)
  return celId and create(spriteId, layerId, celId, frameNumber)
end

-- Returns the array of the cels of a layer or, without `layerId`, of the sprite.
function cel.list(spriteId, layerId)
  local records, RECORD_BYTES = native.listCels(spriteId, layerId), 12
  return class.createArray(
    function() return #records // RECORD_BYTES end,
    function(index) return create(spriteId, string.unpack("<i4i4i4", records, (index - 1) * RECORD_BYTES + 1)) end)
end

function Cel.getters:layer() return import("layer").get(self._spriteId, self._reference.layer) end
function Cel.getters:frameNumber() return getInfo(self).frameNumber end
function Cel.getters:frame() return frame.get(self._spriteId, self.frameNumber) end
function Cel.getters:position() return geometry.createPoint(getInfo(self).bounds) end
function Cel.getters:image() return image.getStored(self._spriteId, self._reference, self) end

function Cel.getters:bounds()
  local pixels = self.image
  if pixels._isUndoable then document.flush() end
  return geometry.createRectangle(getInfo(self).bounds)
end

function Cel.setters:position(value) setInfo(self, { position = geometry.createPoint(value) }) end

function Cel.setters:image(value)
  document.edit("writeStoredImage", self._spriteId, self._reference, image.toData(value), true)
end

function Cel.setters:frame(value)
  local number, layerId = frame.toNumber(value), self._reference.layer
  if number == self.frameNumber then return end
  document.edit("moveCelToFrame", self._spriteId, self._reference, number)
  self._reference = cel.find(self._spriteId, layerId, number)._reference
  self._id, self._cache = self._reference, nil
end

Cel.setters.frameNumber = Cel.setters.frame

return cel
