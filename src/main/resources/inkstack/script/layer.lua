-- Layer.

local class, document, element = import "class", import "document", import "element"
local cel, frame, tileset = import "cel", import "frame", import "tileset"

local Layer = element.define("Layer", function(self) return self._id end)
local getInfo, setInfo = element.defineInfo(Layer, { "name", "opacity", "blendMode", "isContinuous", "isCollapsed" })
local getters, setters = Layer.getters, Layer.setters
local layer = {}
local layersByKey = setmetatable({}, { __mode = "v" })

function layer.get(spriteId, id)
  local key = spriteId << 32 | id
  local result = layersByKey[key] or setmetatable({ _spriteId = spriteId, _id = id, _reference = { layer = id } }, Layer)
  layersByKey[key] = result
  return result
end

-- Returns the array of the children of a group or, without `groupId`, of the sprite.
function layer.list(spriteId, groupId)
  return element.createArray(spriteId, native.listLayers(spriteId, groupId), layer.get)
end

for _, field in ipairs { "isGroup", "isBackground", "isReference", "stackIndex" } do
  getters[field] = function(self) return getInfo(self)[field] end
end

for field, opposite in pairs { isVisible = "isHidden", isEditable = "isLocked", isExpanded = "isCollapsed" } do
  getters[field] = function(self) return not getInfo(self)[opposite] end
  setters[field] = function(self, value) setInfo(self, { [opposite] = not value }) end
end

for _, field in ipairs { "opacity", "blendMode" } do
  getters[field] = function(self) return not self.isGroup and getInfo(self)[field] or nil end
end

local function listChildren(self) return layer.list(self._spriteId, self._id) end
local function listCels(self) return cel.list(self._spriteId, self._id) end

function getters:id() return self._id + 1 end
function getters:isImage() return not self.isGroup end
function getters:isTilemap() return getInfo(self).tileset ~= nil end
function getters:isTransparent() return not self.isBackground end
function getters:layers() return self.isGroup and document.getCached(self, "layers", listChildren) or nil end
function getters:cels() return document.getCached(self, "cels", listCels) end
function getters:tileset() return self.isTilemap and tileset.get(self._spriteId, getInfo(self).tileset) or nil end
function getters:uuid() return import("version").createUuidFromBytes(native.getLayerUuid(self._spriteId, self._id)) end

function getters:parent()
  local parentId = getInfo(self).parent
  return parentId and layer.get(self._spriteId, parentId) or self.sprite
end

function setters:parent(parent)
  local isSprite = class.getName(parent) == "Sprite"
  if not isSprite and not class.require(parent, "Layer").isGroup then fail("the parent '%s' is not a group", parent.name) end
  if parent._spriteId ~= self._spriteId then fail("the parent belongs to another sprite") end
  document.edit("moveLayer", self._spriteId, self._id, not isSprite and parent._id or nil, math.maxinteger)
end

function setters:stackIndex(index) document.edit("moveLayer", self._spriteId, self._id, getInfo(self).parent, index) end

function setters:tileset(value)
  if not self.isTilemap then fail("the layer '%s' is not a tilemap", self.name) end
  setInfo(self, { tileset = tileset.resolve(self.sprite, value)._id })
end

function Layer.methods:cel(value) return cel.find(self._spriteId, self._id, value and frame.toNumber(value) or 1) end

return layer
