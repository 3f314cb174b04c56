-- `json`. Decoded values are tables whose metatable remembers whether they are objects or arrays.

local class = import "class"

local MAX_DEPTH = 200
local json = {}

local function countFields(object)
  local count = 0
  for _ in pairs(object) do count = count + 1 end
  return count
end

local function encodeSelf(value) return json.encode(value) end

local Object, Array = { __len = countFields, __tostring = encodeSelf }, { __tostring = encodeSelf }

local function unwrap(value)
  if type(value) ~= "table" then return value end
  local result = value.fields or value.items
  for key, element in pairs(result) do result[key] = unwrap(element) end
  return setmetatable(result, value.fields and Object or Array)
end

function json.decode(text) return unwrap(native.parseJson(text)) end

-- Returns the length of an array, in which nil stands for null; nil for an object.
local function findArrayLength(value)
  local length, count = 0, 0
  for key in pairs(value) do
    if math.type(key) ~= "integer" or key < 1 then return nil end
    length, count = math.max(length, key), count + 1
  end
  local metatable = getmetatable(value)
  return metatable ~= Object and (metatable == Array or length == count) and length or nil
end

local function encodeValue(value, depth)
  local kind = type(value)
  if kind == "string" then return native.quoteJson(value) end
  if kind == "boolean" or math.type(value) == "integer" then return tostring(value) end
  if kind == "number" and math.abs(value) < math.huge then
    local text = ("%.15g"):format(value)
    return tonumber(text) == value and text or ("%.17g"):format(value)
  end
  if kind ~= "table" or class.getName(value) and class.getName(value) ~= "Properties" then return "null" end
  if depth > MAX_DEPTH then fail("table nesting depth exceeds %d", MAX_DEPTH) end
  local parts, length = {}, findArrayLength(value)
  if length then
    for index = 1, length do parts[index] = encodeValue(value[index], depth + 1) end
    return "[" .. table.concat(parts, ", ") .. "]"
  end
  for key, field in pairs(value) do
    parts[#parts + 1] = native.quoteJson(tostring(key)) .. ": " .. encodeValue(field, depth + 1)
  end
  table.sort(parts)
  return "{" .. table.concat(parts, ", ") .. "}"
end

function json.encode(value) return encodeValue(value, 0) end

exports.json = class.createNamespace("json", json)
