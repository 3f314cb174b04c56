-- What the types for the parts of a sprite share. An instance has `_spriteId`, and a `_reference` that Java resolves.

local class, document, color, properties = import "class", import "document", import "color", import "properties"

local element = {}

-- Defines a type with `sprite`, `data`, `color` and `properties`. Instances with the same `getKey(instance)` are equal.
function element.define(name, getKey)
  local definition = class.define(name)
  local getters, setters = definition.getters, definition.setters

  local function readUserData(self) return native.getUserData(self._spriteId, self._reference) end
  local function writeUserData(self, fields) document.edit("setUserData", self._spriteId, self._reference, fields) end

  function getters:sprite() return import("sprite").get(self._spriteId) end
  function getters:data() return readUserData(self).text end
  function getters:color() return color.fromRgbaPixel(readUserData(self).color) end
  function getters:properties() return properties.createView(self, "") end
  function setters:data(text) writeUserData(self, { text = text or "" }) end
  function setters:color(value) writeUserData(self, { color = color.create(value).rgbaPixel }) end
  function setters:properties(map) properties.write(self, "", map) end

  function definition.__eq(left, right)
    return getmetatable(left) == getmetatable(right) and left._spriteId == right._spriteId and getKey(left) == getKey(right)
  end

  return definition
end

-- Returns `getInfo(instance)`, which caches the table from `native["get" .. name .. "Info"]`, and
-- `setInfo(instance, fields)`. Both pass the instance's `_id`. Each of `readWriteFields` gets a getter and a setter.
function element.defineInfo(definition, readWriteFields)
  local getterName, setterName = "get" .. definition.__name .. "Info", "set" .. definition.__name .. "Info"
  local function readInfo(self) return native[getterName](self._spriteId, self._id) end
  local function getInfo(self) return document.getCached(self, "info", readInfo) end
  local function setInfo(self, fields) document.edit(setterName, self._spriteId, self._id, fields) end
  for _, field in ipairs(readWriteFields) do
    definition.getters[field] = function(self) return getInfo(self)[field] end
    definition.setters[field] = function(self, value) setInfo(self, { [field] = value }) end
  end
  return getInfo, setInfo
end

-- Returns the element with `name` in an array of elements.
function element.findByName(elements, name)
  for _, candidate in ipairs(elements) do
    if candidate.name == name then return candidate end
  end
end

-- Returns an array of `create(spriteId, id)` for each of `ids`, which can also be indexed by name.
function element.createArray(spriteId, ids, create)
  local array
  array = class.createArray(
    function() return #ids end,
    function(index) return create(spriteId, ids[index]) end,
    function(name) return element.findByName(array, name) end)
  return array
end

return element
