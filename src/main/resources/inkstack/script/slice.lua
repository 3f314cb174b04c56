-- Slice: a region of a sprite.

local element, geometry = import "element", import "geometry"

local Slice = element.define("Slice", function(self) return self._id end)
local getInfo, setInfo = element.defineInfo(Slice, { "name" })

for field, create in pairs { bounds = geometry.createRectangle, center = geometry.createRectangle, pivot = geometry.createPoint } do
  Slice.getters[field] = function(self) return getInfo(self)[field] and create(getInfo(self)[field]) end
  Slice.setters[field] = function(self, value) setInfo(self, { [field] = value and create(value) or false }) end
end

return {
  get = function(spriteId, id) return setmetatable({ _spriteId = spriteId, _id = id, _reference = { slice = id } }, Slice) end,
}
