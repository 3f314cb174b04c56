-- Point, Size, Rectangle and Grid. Each constructor also converts every form of argument that the API accepts.

local class = import "class"
local toInteger = import("numbers").toInteger
local setmetatable, type, min, max = setmetatable, type, math.min, math.max

local Point, Size = class.define("Point"), class.define("Size")
local Rectangle, Grid = class.define("Rectangle"), class.define("Grid")

-- Reads a field of a plain table or of a value type, without failing if it is absent.
local function getField(source, name, alias, position)
  return rawget(source, name) or rawget(source, alias) or rawget(source, position)
end

local function createPoint(x, y)
  if type(x) == "table" then x, y = getField(x, "x", "x", 1), getField(x, "y", "y", 2) end
  return setmetatable({ x = toInteger(x, 0), y = toInteger(y, 0) }, Point)
end

local function createSize(width, height)
  if type(width) == "table" then width, height = getField(width, "width", "w", 1), getField(width, "height", "h", 2) end
  return setmetatable({ width = toInteger(width, 0), height = toInteger(height, 0) }, Size)
end

local function createRectangle(x, y, width, height)
  if type(x) == "table" and type(y) == "table" then
    local origin, size = createPoint(x), createSize(y)
    x, y, width, height = origin.x, origin.y, size.width, size.height
  elseif type(x) == "table" then
    x, y, width, height =
      getField(x, "x", "x", 1), getField(x, "y", "y", 2), getField(x, "width", "w", 3), getField(x, "height", "h", 4)
  end
  return setmetatable(
    { x = toInteger(x, 0), y = toInteger(y, 0), width = toInteger(width, 0), height = toInteger(height, 0) }, Rectangle)
end

-- Defines arithmetic on both components, with another value of the type or with a number.
local function defineArithmetic(definition, create, first, second)
  local function split(value)
    if type(value) == "number" then return value, value end
    value = create(value)
    return value[first], value[second]
  end
  for name, operator in pairs {
    __add = function(a, b) return a + b end,
    __sub = function(a, b) return a - b end,
    __mul = function(a, b) return a * b end,
    __div = function(a, b) return math.modf(a / b) end,
    __idiv = function(a, b) return a // b end,
    __mod = function(a, b) return a % b end,
    __pow = function(a, b) return a ^ b end,
  } do
    definition[name] = function(left, right)
      local leftFirst, leftSecond = split(left)
      local rightFirst, rightSecond = split(right)
      return create((operator(leftFirst, rightFirst)), (operator(leftSecond, rightSecond)))
    end
  end
  function definition.__unm(value) return create(-value[first], -value[second]) end
end

local function defineFields(definition, ...)
  local fields = { ... }
  function definition.__eq(left, right)
    for _, field in ipairs(fields) do
      if rawget(left, field) ~= rawget(right, field) then return false end
    end
    return getmetatable(left) == getmetatable(right)
  end
  function definition.__tostring(value)
    local texts = class.mapArray(fields, function(field) return field .. "=" .. tostring(value[field]) end)
    return definition.__name .. "{ " .. table.concat(texts, ", ") .. " }"
  end
end

defineArithmetic(Point, createPoint, "x", "y")
defineArithmetic(Size, createSize, "width", "height")
defineFields(Point, "x", "y")
defineFields(Size, "width", "height")
defineFields(Rectangle, "x", "y", "width", "height")
defineFields(Grid, "origin", "tileSize")

for _, definition in ipairs { Size, Rectangle } do
  for alias, field in pairs { w = "width", h = "height" } do
    definition.getters[alias] = function(self) return self[field] end
    definition.setters[alias] = function(self, value) self[field] = toInteger(value) end
  end
end

function Size.methods:union(...)
  local other = createSize(...)
  return createSize(max(self.width, other.width), max(self.height, other.height))
end

function Rectangle.getters:origin() return createPoint(self) end
function Rectangle.getters:size() return createSize(self) end
function Rectangle.getters:isEmpty() return self.width <= 0 or self.height <= 0 end

function Rectangle.setters:origin(value)
  value = createPoint(value)
  self.x, self.y = value.x, value.y
end

function Rectangle.setters:size(value)
  value = createSize(value)
  self.width, self.height = value.width, value.height
end

function Rectangle.methods:contains(...)
  local other = createRectangle(...)
  local first, _, third = ...
  local hasSize = third or type(first) == "table" and getField(first, "width", "w", 3)
  if not hasSize then other.width, other.height = 1, 1 end
  return not other.isEmpty and self:intersect(other) == other
end

function Rectangle.methods:intersect(...)
  local other = createRectangle(...)
  local left, top = max(self.x, other.x), max(self.y, other.y)
  local right = min(self.x + self.width, other.x + other.width)
  local bottom = min(self.y + self.height, other.y + other.height)
  if right <= left or bottom <= top then return createRectangle() end
  return createRectangle(left, top, right - left, bottom - top)
end

function Rectangle.methods:intersects(...) return not self:intersect(...).isEmpty end

function Rectangle.methods:union(...)
  local other = createRectangle(...)
  if self.isEmpty or other.isEmpty then return createRectangle(self.isEmpty and other or self) end
  local left, top = min(self.x, other.x), min(self.y, other.y)
  return createRectangle(left, top,
    max(self.x + self.width, other.x + other.width) - left, max(self.y + self.height, other.y + other.height) - top)
end

Rectangle.__band, Rectangle.__bor = Rectangle.methods.intersect, Rectangle.methods.union

local function createGrid(source, ...)
  if class.getName(source) == "Grid" then source = createRectangle(source.origin, source.tileSize) end
  local cell = source and createRectangle(source, ...) or createRectangle(0, 0, 16, 16)
  return setmetatable({ origin = cell.origin, tileSize = cell.size }, Grid)
end

exports.Point, exports.Size, exports.Rectangle, exports.Grid = createPoint, createSize, createRectangle, createGrid

return { createPoint = createPoint, createSize = createSize, createRectangle = createRectangle, createGrid = createGrid }
