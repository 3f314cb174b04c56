-- Tileset and Tile.

local class, document, element = import "class", import "document", import "element"
local geometry, image = import "geometry", import "image"

local Tileset = element.define("Tileset", function(self) return self._id end)
local Tile = element.define("Tile", function(self) return self._reference.key end)
local getInfo = element.defineInfo(Tileset, { "name", "baseIndex" })
local tileset = {}

function tileset.get(spriteId, id)
  return setmetatable({ _spriteId = spriteId, _id = id, _reference = { tileset = id } }, Tileset)
end

-- Returns the tileset of `sprite` that `value`, a Tileset or an index from 0, refers to.
function tileset.resolve(sprite, value)
  local result = class.require(type(value) == "number" and sprite.tilesets[value + 1] or value, "Tileset")
  if result._spriteId ~= sprite._id then fail("the tileset belongs to another sprite") end
  return result
end

function Tileset:__len() return getInfo(self).tileCount end
function Tileset.getters:grid() return geometry.createGrid(getInfo(self).tileSize) end

function Tileset.methods:tile(index)
  index = index | 0
  if index < 0 or index >= #self then return nil end
  local reference = { tileset = self._id, tile = index, key = self._spriteId .. ":tile:" .. self._id .. ":" .. index }
  return setmetatable({ _spriteId = self._spriteId, _reference = reference }, Tile)
end

function Tileset.methods:getTile(index)
  local tile = self:tile(index)
  return tile and tile.image
end

function Tile.getters:index() return self._reference.tile end
function Tile.getters:image() return image.getStored(self._spriteId, self._reference) end

function Tile.setters:image(value)
  document.edit("writeStoredImage", self._spriteId, self._reference, image.toData(value), true)
end

return tileset
