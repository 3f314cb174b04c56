-- Sprite.

local class, document, element, events = import "class", import "document", import "element", import "events"
local geometry, image, imageSpec, palette = import "geometry", import "image", import "image_spec", import "palette"
local cel, frame, layer, selection = import "cel", import "frame", import "layer", import "selection"
local slice, tag, tileset, saving = import "slice", import "tag", import "tileset", import "saving"
local createRectangle = geometry.createRectangle

local Sprite = element.define("Sprite", function(self) return self._id end)
local getInfo = element.defineInfo(Sprite, {})
local methods, getters, setters = Sprite.methods, Sprite.getters, Sprite.setters
local sprite = {}
local spritesById = {}

function sprite.get(id)
  spritesById[id] = spritesById[id] or setmetatable({ _id = id, _spriteId = id, _reference = {} }, Sprite)
  return spritesById[id]
end

-- Returns nil if the file cannot be read.
function sprite.open(path, hasOneFrame)
  local id = document.edit("openSprite", path, hasOneFrame)
  return id and sprite.get(id)
end

function sprite.create(source, height, colorMode)
  if class.getName(source) == "Sprite" then return sprite.get(document.edit("duplicateSprite", source._id)) end
  if type(source) == "table" and rawget(source, "fromFile") then return sprite.open(source.fromFile, source.oneFrame) end
  local spec = imageSpec.create(type(source) == "table" and source or { width = source, height = height, colorMode = colorMode })
  return sprite.get(document.edit("createSprite", spec.width, spec.height, spec.colorMode, spec.transparentColor))
end

-- Runs the operation `id` of OperationRegistry, with its arguments by key.
function sprite.applyOperation(self, id, arguments) document.edit("applyOperation", self._id, id, arguments or {}) end

local function applyToRectangle(self, id, area)
  sprite.applyOperation(self, id, { x = area.x, y = area.y, width = area.width, height = area.height })
end

function sprite.resizeCanvas(self, area) applyToRectangle(self, "sprite.canvas-size", area) end

-- Runs `body` as one undo step, which is reverted if it raises an error.
function sprite.runTransaction(self, body, ...)
  local wasSuspended, succeeded = events.isSuspended, false
  document.read("beginTransaction", self._id)
  events.isSuspended = true
  local _ <close> = setmetatable({}, {
    __close = function()
      events.isSuspended = wasSuspended
      if not succeeded then document.discard() end
      if self.isValid then document.edit("endTransaction", self._id, succeeded) end
    end,
  })
  local results = table.pack(body(...))
  document.flush()
  succeeded = true
  return table.unpack(results, 1, results.n)
end

for _, field in ipairs { "width", "height", "colorMode", "transparentColor", "filename", "hasAssociatedFile" } do
  getters[field] = function(self) return getInfo(self)[field] end
end

local function defineArray(name, list)
  getters[name] = function(self) return document.getCached(self, name, list) end
end

defineArray("layers", function(self) return layer.list(self._id) end)
defineArray("cels", function(self) return cel.list(self._id) end)
defineArray("tags", function(self) return element.createArray(self._id, native.listTags(self._id), tag.get) end)
defineArray("slices", function(self) return element.createArray(self._id, native.listSlices(self._id), slice.get) end)
defineArray("tilesets", function(self) return element.createArray(self._id, native.listTilesets(self._id), tileset.get) end)

function getters:frames()
  self._frames = self._frames or class.createArray(
    function() return getInfo(self).frameCount end, function(number) return frame.get(self._id, number) end)
  return self._frames
end

function getters:palettes()
  self._palette = self._palette or palette.ofSprite(self)
  return { self._palette }
end

function getters:id() return self._id end
function getters:bounds() return createRectangle(0, 0, self.width, self.height) end
function getters:gridBounds() return createRectangle(getInfo(self).gridBounds) end
function getters:pixelRatio() return geometry.createSize(getInfo(self).pixelRatio) end
function getters:selection() return selection.ofSprite(self) end
function getters:spec() return imageSpec.create(getInfo(self)) end
function getters:colorSpace() return self.spec.colorSpace end
function getters:isModified() return document.read("getSpriteInfo", self._id).isModified end
function getters:useLayerUuids() return native.hasLayerUuids(self._id) end
function getters:tileManagementPlugin() return nil end

function getters:isValid()
  for _, id in ipairs(native.listSprites()) do
    if id == self._id then return true end
  end
  return false
end

function getters:undoHistory()
  local info = document.read("getSpriteInfo", self._id)
  return { undoSteps = info.undoSteps, redoSteps = info.redoSteps }
end

function getters:backgroundLayer()
  local bottom = self.layers[1]
  return bottom and bottom.isBackground and bottom or nil
end

local function watchLayers(self, field)
  local function describe(layers)
    return table.concat(class.mapArray(layers or {}, function(child) return tostring(child[field]) .. describe(child.layers) end), "\0")
  end
  return events.watchValue(function() return self.isValid and describe(self.layers) end)
end

function getters:events()
  self._events = self._events or events.create("Sprite", {
    change = events.watchValue(function()
      self._changeCount = (self._changeCount or 0) + (self.isValid and native.pollSpriteChange(self._id) and 1 or 0)
      return self._changeCount
    end),
    filenamechange = events.watchValue(function() return self.isValid and self.filename end),
    layerblendmode = watchLayers(self, "blendMode"),
    layername = watchLayers(self, "name"),
    layeropacity = watchLayers(self, "opacity"),
    layervisibility = watchLayers(self, "isVisible"),
  })
  return self._events
end

function setters:width(width) sprite.resizeCanvas(self, createRectangle(0, 0, width, self.height)) end
function setters:height(height) sprite.resizeCanvas(self, createRectangle(0, 0, self.width, height)) end
function setters:gridBounds(value) applyToRectangle(self, "sprite.grid", createRectangle(value)) end
function setters:selection(value) self.selection:select(value) end
function setters:useLayerUuids(value) document.edit("setLayerUuids", self._id, value) end
function setters:filename(name) document.edit("setFileName", self._id, name) end

function setters:transparentColor(index)
  if self.colorMode == import("enums").ColorMode.INDEXED then document.edit("setTransparentIndex", self._id, index) end
end

function setters:pixelRatio(value)
  local ratio = geometry.createSize(value)
  document.edit("setPixelRatio", self._id, ratio.width, ratio.height)
end

-- Only sRGB and the empty color space can be created, and pixels are always treated as sRGB.
function methods:assignColorSpace(colorSpace) class.require(colorSpace, "ColorSpace") end
methods.convertColorSpace, setters.colorSpace = methods.assignColorSpace, methods.assignColorSpace

function methods:resize(...)
  local size = geometry.createSize(...)
  if size == geometry.createSize(self.width, self.height) then return end
  sprite.applyOperation(self, "sprite.size", { width = math.max(1, size.width), height = math.max(1, size.height) })
end

function methods:crop(...)
  local area = ... and createRectangle(...) or self.selection.bounds
  if area.isEmpty then return end
  sprite.runTransaction(self, function()
    sprite.resizeCanvas(self, area)
    document.edit("clipCels", self._id)
  end)
end

function methods:saveCopyAs(path) return saving.save(self, { filename = path }, false) end
function methods:saveAs(path) return saving.save(self, { filename = path }, true) end
function methods:close() document.edit("closeSprite", self._id) end
function methods:flatten() document.edit("flattenLayers", self._id) end
function methods:setPalette(value) document.edit("setPalette", self._id, palette.getColors(value)) end
function methods:loadPalette(path) self:setPalette(palette.create { fromFile = path }) end
function methods:newLayer() return layer.get(self._id, document.edit("createLayer", self._id, false)) end
function methods:newGroup() return layer.get(self._id, document.edit("createLayer", self._id, true)) end

local function requireOwn(self, value, typeName)
  if class.require(value, typeName)._spriteId ~= self._id then fail("the %s belongs to another sprite", typeName) end
  return value
end

local function defineDeletion(typeName, arrayName)
  methods["delete" .. typeName] = function(self, value)
    if type(value) == "string" then value = self[arrayName][value] or fail("no %s is named '%s'", typeName, value) end
    document.edit("delete" .. typeName, self._id, requireOwn(self, value, typeName)._id)
  end
end

defineDeletion("Layer", "layers")
defineDeletion("Tag", "tags")
defineDeletion("Slice", "slices")

local function insertFrame(self, position, isEmpty)
  local number = position and frame.toNumber(position) or #self.frames + 1
  document.edit("insertFrame", self._id, number, isEmpty)
  return frame.get(self._id, number)
end

function methods:newFrame(position) return insertFrame(self, position, false) end
function methods:newEmptyFrame(position) return insertFrame(self, position, true) end
function methods:deleteFrame(value) document.edit("deleteFrame", self._id, frame.toNumber(value)) end

function methods:newCel(target, position, pixels, ...)
  local number = position and frame.toNumber(position) or 1
  document.edit("createCel", self._id, requireOwn(self, target, "Layer")._id, number, geometry.createPoint(...),
    class.getName(pixels) == "Image" and image.toData(pixels) or nil)
  return target:cel(number)
end

function methods:deleteCel(value, position)
  if class.getName(value) == "Layer" then value = value:cel(position) or fail("the layer has no cel in that frame") end
  document.edit("deleteCel", self._id, requireOwn(self, value, "Cel")._reference)
end

function methods:newTag(from, to)
  local range = { from = frame.toNumber(from or 1), to = frame.toNumber(to or from or 1) }
  return tag.get(self._id, document.edit("createTag", self._id, range))
end

function methods:newSlice(...) return slice.get(self._id, document.edit("createSlice", self._id, createRectangle(...))) end

function methods:newTileset(source, tileCount)
  local original = class.getName(source) == "Tileset" and requireOwn(self, source, "Tileset")
  local grid = original and original.grid or geometry.createGrid(source or self.gridBounds)
  document.edit("createTileset", self._id, createRectangle(grid.origin, grid.tileSize), tileCount or 1, original and original._id or nil)
  return self.tilesets[#self.tilesets]
end

function methods:deleteTileset(value) document.edit("deleteTileset", self._id, tileset.resolve(self, value)._id) end

function methods:newTile(value, index)
  value = tileset.resolve(self, value)
  index = index or #value
  document.edit("insertTile", self._id, value._id, index)
  return value:tile(index)
end

function methods:deleteTile(value, index)
  if class.getName(value) ~= "Tile" then value = tileset.resolve(self, value):tile(index) end
  document.edit("deleteTile", self._id, requireOwn(self, value, "Tile")._reference.tileset, value.index)
end

exports.Sprite = sprite.create

return sprite
