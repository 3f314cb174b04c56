-- Selection: a sprite's selection, or a detached mask that Java holds.

local class, document, geometry = import "class", import "document", import "geometry"
local SelectionMode = import("enums").SelectionMode

local Selection = class.define("Selection")
local selection = {}
local lastMaskId = 0
local maskOwner = { __gc = function(reference) native.releaseMask(reference.mask) end }

function selection.ofSprite(sprite) return setmetatable({ _sprite = sprite, _reference = { sprite = sprite._id } }, Selection) end

local function edit(self, name, ...)
  if self._sprite then document.edit(name, self._reference, ...) else native[name](self._reference, ...) end
end

for name, mode in pairs {
  select = SelectionMode.REPLACE, add = SelectionMode.ADD, subtract = SelectionMode.SUBTRACT, intersect = SelectionMode.INTERSECT,
} do
  Selection.methods[name] = function(self, operand, ...)
    local isSelection = class.getName(operand) == "Selection"
    edit(self, "combineSelection", isSelection and operand._reference or { bounds = geometry.createRectangle(operand, ...) }, mode)
  end
end

function Selection.methods:deselect() self:select() end

function Selection.methods:selectAll()
  if not self._sprite then fail("Selection:selectAll requires the selection of a sprite") end
  self:select(self._sprite.bounds)
end

function Selection.methods:contains(x, y)
  if type(x) == "table" then x = geometry.createPoint(x) x, y = x.x, x.y end
  return native.isSelected(self._reference, x, y)
end

function Selection.getters:bounds() return geometry.createRectangle(native.getSelectionBounds(self._reference)) end
function Selection.getters:origin() return self.bounds.origin end
function Selection.getters:isEmpty() return self.bounds.isEmpty end

function Selection.setters:origin(value)
  local offset = geometry.createPoint(value) - self.origin
  edit(self, "translateSelection", offset.x, offset.y)
end

function selection.create(...)
  lastMaskId = lastMaskId + 1
  local result = setmetatable({ _reference = setmetatable({ mask = lastMaskId }, maskOwner) }, Selection)
  result:select(...)
  return result
end

function Selection.__eq(left, right)
  if getmetatable(left) ~= getmetatable(right) then return false end
  local leftOnly, rightOnly = selection.create(left), selection.create(right)
  leftOnly:subtract(right)
  rightOnly:subtract(left)
  return leftOnly.isEmpty and rightOnly.isEmpty
end

exports.Selection = selection.create

return selection
