-- Defines the types of the API. An instance is a table whose private fields start with an underscore.

local class = { byMetatable = {} }

-- Scripts tell these types apart by `object.__name`.
local QUALIFIED_NAMES = { Sprite = "doc::Sprite", Point = "gfx::Point", Size = "gfx::Size", Rectangle = "gfx::Rect" }

-- Returns a metatable with three tables to fill: `methods`, `getters` (function(self)) and `setters`
-- (function(self, value)). Using any other field fails with its name.
function class.define(name)
  local methods, getters, setters = { __name = QUALIFIED_NAMES[name] or name }, {}, {}
  local definition = { __name = name, methods = methods, getters = getters, setters = setters }

  function definition.__index(self, key)
    local getter = getters[key]
    if getter then return getter(self) end
    local method = methods[key]
    if method then return method end
    if type(key) == "string" and key:byte() ~= 95 then fail("%s.%s is not supported", name, key) end
  end

  function definition.__newindex(self, key, value)
    local setter = setters[key]
    if setter then return setter(self, value) end
    if type(key) == "string" and key:byte() == 95 then return rawset(self, key, value) end
    fail(getters[key] and "%s.%s is read-only" or "%s.%s is not supported", name, tostring(key))
  end

  class.byMetatable[definition] = name
  return definition
end

-- Returns the name of the type of an API object; nil for any other value.
function class.getName(value)
  return type(value) == "table" and class.byMetatable[getmetatable(value)] or nil
end

-- Returns `value` if it is an instance of the type `name`.
function class.require(value, name)
  if class.getName(value) ~= name then
    fail("the argument is %s; expected a %s", class.getName(value) or type(value), name)
  end
  return value
end

-- Makes reading a missing field of `fields` fail with its name.
function class.createNamespace(name, fields)
  return setmetatable(fields, {
    __index = function(_, key) fail("%s.%s is not supported", name, tostring(key)) end,
  })
end

-- Returns a read-only array whose elements are created on demand. `findItem` resolves a key that is a string.
function class.createArray(getCount, getItem, findItem)
  return setmetatable({}, {
    __len = getCount,
    __index = function(_, key)
      if type(key) == "string" then return findItem and findItem(key) end
      local index = math.tointeger(key)
      if index and index >= 1 and index <= getCount() then return getItem(index) end
    end,
    __newindex = function() fail("the array is read-only") end,
    __pairs = function(self) return ipairs(self) end,
  })
end

-- Returns an array of `mapper(element)` for each element of `list`.
function class.mapArray(list, mapper)
  local results = {}
  for index, element in ipairs(list) do results[index] = mapper(element) end
  return results
end

return class
