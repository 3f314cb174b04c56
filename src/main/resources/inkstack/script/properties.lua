-- The `properties` of an element: a live view of a properties map in the file format's encoding.

local class, document, geometry, version = import "class", import "document", import "geometry", import "version"

local BOOLEAN, INT32, INT64, FIXED, DOUBLE, STRING = 0x01, 0x06, 0x08, 0x0a, 0x0c, 0x0d
local POINT, SIZE, RECTANGLE, VECTOR, MAP, UUID = 0x0e, 0x0f, 0x10, 0x11, 0x12, 0x13
local MIXED, MAX_DEPTH = 0, 128
local concat = table.concat

-- The string.pack format of each type that is not a container.
local FORMATS = {
  "B", "i1", "I1", "i2", "I2", "i4", "I4", "i8", "I8", "i4", "f", "d", "s2", "i4i4", "i4i4", "i4i4i4i4", [UUID] = "c16",
}
local CONVERTERS = {
  [BOOLEAN] = function(byte) return byte ~= 0 end,
  [FIXED] = function(number) return number / 65536 end,
  [POINT] = geometry.createPoint,
  [SIZE] = geometry.createSize,
  [RECTANGLE] = geometry.createRectangle,
  [UUID] = version.createUuidFromBytes,
}

local Properties = class.define("Properties")
local properties = {}

local function decodeValue(bytes, position, valueType)
  if FORMATS[valueType] then
    local fields = { string.unpack("<" .. FORMATS[valueType], bytes, position) }
    position = table.remove(fields)
    if CONVERTERS[valueType] then return CONVERTERS[valueType](table.unpack(fields)), position end
    return fields[1], position
  end
  local result, count, sharedType = {}, nil, MIXED
  count, position = string.unpack("<I4", bytes, position)
  if valueType == VECTOR then sharedType, position = string.unpack("<I2", bytes, position) end
  for index = 1, count do
    local key, elementType = index, sharedType
    if valueType == MAP then key, position = string.unpack("<s2", bytes, position) end
    if elementType == MIXED then elementType, position = string.unpack("<I2", bytes, position) end
    result[key], position = decodeValue(bytes, position, elementType)
  end
  return result, position
end

local function encodeScalar(valueType, ...) return valueType, string.pack("<" .. FORMATS[valueType], ...) end

local encodeValue

local function encodeEntry(name, value, depth)
  local valueType, bytes = encodeValue(value, depth)
  return string.pack("<s2I2", tostring(name), valueType) .. bytes
end

local function encodeMap(map, depth)
  local names, parts = {}, {}
  for name in pairs(map) do names[#names + 1] = name end
  table.sort(names, function(left, right) return tostring(left) < tostring(right) end)
  for index, name in ipairs(names) do parts[index] = encodeEntry(name, map[name], depth + 1) end
  return string.pack("<I4", #names) .. concat(parts)
end

-- Returns the type and the bytes of `value`.
function encodeValue(value, depth)
  local typeName = class.getName(value) or math.type(value) or type(value)
  if depth > MAX_DEPTH then fail("property nesting depth exceeds %d", MAX_DEPTH) end
  if typeName == "boolean" then return encodeScalar(BOOLEAN, value and 1 or 0) end
  if typeName == "integer" then return encodeScalar(math.abs(value) < 1 << 31 and INT32 or INT64, value) end
  if typeName == "float" then return encodeScalar(DOUBLE, value) end
  if typeName == "string" then return encodeScalar(STRING, value) end
  if typeName == "Point" then return encodeScalar(POINT, value.x, value.y) end
  if typeName == "Size" then return encodeScalar(SIZE, value.width, value.height) end
  if typeName == "Rectangle" then return encodeScalar(RECTANGLE, value.x, value.y, value.width, value.height) end
  if typeName == "Uuid" then return encodeScalar(UUID, value._bytes) end
  if typeName ~= "table" and typeName ~= "Properties" then fail("a property of type %s is not supported", typeName) end
  local count = 0
  for _ in pairs(value) do count = count + 1 end
  if typeName == "Properties" or count ~= #value then return MAP, encodeMap(value, depth) end
  local parts = {}
  for index = 1, count do
    local valueType, bytes = encodeValue(value[index], depth + 1)
    parts[index] = string.pack("<I2", valueType) .. bytes
  end
  return VECTOR, string.pack("<I4I2", count, MIXED) .. concat(parts)
end

-- The state is outside the views, since any key is a property's name.
local owners, extensions = setmetatable({}, { __mode = "k" }), setmetatable({}, { __mode = "k" })

function properties.createView(owner, extension)
  local view = setmetatable({}, Properties)
  owners[view], extensions[view] = owner, extension
  return view
end

function properties.write(owner, extension, map)
  document.edit("setProperties", owner._spriteId, owner._reference, extension, encodeMap(map or {}, 0))
end

local function readBytes(view)
  local owner = owners[view]
  return native.getProperties(owner._spriteId, owner._reference, extensions[view])
end

-- The last map that was accessed by name: its bytes, and the encoding of each entry, in the order of the names. An
-- access to a large map then decodes or encodes one entry.
local indexedBytes, entries

local function getEntryName(entry) return (string.unpack("<s2", entry)) end

local function decodeEntry(bytes, position)
  local _, valueType, valuePosition = string.unpack("<s2I2", bytes, position)
  return decodeValue(bytes, valuePosition, valueType)
end

local function indexEntries(view)
  local bytes = readBytes(view)
  if bytes == indexedBytes then return end
  indexedBytes, entries = nil, {}
  local count, position = string.unpack("<I4", bytes)
  for index = 1, count do
    local _, nextPosition = decodeEntry(bytes, position)
    entries[index], position = bytes:sub(position, nextPosition - 1), nextPosition
  end
  table.sort(entries, function(left, right) return getEntryName(left) < getEntryName(right) end)
  indexedBytes = bytes
end

-- Returns the index in `entries` at which `name` belongs, and whether it is there.
local function findEntry(name)
  local low, high = 1, #entries + 1
  while low < high do
    local middle = (low + high) // 2
    if getEntryName(entries[middle]) < name then low = middle + 1 else high = middle end
  end
  return low, entries[low] ~= nil and getEntryName(entries[low]) == name
end

function Properties:__index(name)
  indexEntries(self)
  local index, isPresent = findEntry(tostring(name))
  if not isPresent then return nil end
  return (decodeEntry(entries[index], 1))
end

function Properties:__pairs() return next, (decodeValue(readBytes(self), 1, MAP)) end

function Properties:__newindex(name, value)
  -- Encoding can read other maps, so it precedes indexing.
  local entry = value ~= nil and encodeEntry(name, value, 1)
  indexEntries(self)
  local index, isPresent = findEntry(tostring(name))
  indexedBytes = nil
  if isPresent then table.remove(entries, index) end
  if entry then table.insert(entries, index, entry) end
  indexedBytes = string.pack("<I4", #entries) .. concat(entries)
  document.edit("setProperties", owners[self]._spriteId, owners[self]._reference, extensions[self], indexedBytes)
end

function Properties:__len() return (string.unpack("<I4", readBytes(self))) end

function Properties:__call(extension, map)
  if map then properties.write(owners[self], extension or "", map) end
  return properties.createView(owners[self], extension or "")
end

return properties
