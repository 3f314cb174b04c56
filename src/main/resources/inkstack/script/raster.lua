-- The pixel storage of an Image, and its link to a cel or tile.
--
-- Tables are keyed by y, and a row by x, both from 0:
--   _lines         each row as a string of little-endian pixel values
--   _rows          the rows that were unpacked, and are known to be current
--   _writableRows  the rows that were handed out for writing; their strings are stale
-- A read or write that finds its row therefore needs no other check.

local document, color = import "document", import "color"
local ColorMode = import("enums").ColorMode
local pack, unpack, sub = string.pack, string.unpack, string.sub

local raster = {}
local BYTES_PER_PIXEL = { [ColorMode.RGB] = 4, [ColorMode.GRAY] = 2, [ColorMode.INDEXED] = 1, [ColorMode.TILEMAP] = 4 }
local MAX_DIMENSION = 65535

local WEAK_KEYS = { __mode = "k" }

-- Calls `listener` once, when a row of `_rows` or `_writableRows` may next have been removed or replaced.
function raster.onRowsInvalidated(image, listener)
  local listeners = rawget(image, "_rowListeners") or setmetatable({}, WEAK_KEYS)
  listeners[listener] = true
  rawset(image, "_rowListeners", listeners)
end

local function invalidateRows(image)
  local listeners = rawget(image, "_rowListeners")
  if listeners then
    rawset(image, "_rowListeners", nil)
    for listener in next, listeners do listener() end
  end
end

local function setFormat(image, format)
  invalidateRows(image)
  local bytesPerPixel = BYTES_PER_PIXEL[format.colorMode]
  if not bytesPerPixel then fail("color mode is %s; expected a ColorMode", tostring(format.colorMode)) end
  if math.max(format.width, format.height) > MAX_DIMENSION then
    fail("image size is %dx%d; expected at most %d a side", format.width, format.height, MAX_DIMENSION)
  end
  image._width, image._height, image._colorMode = format.width, format.height, format.colorMode
  image._transparentColor, image._bytesPerPixel = format.transparentColor, bytesPerPixel
  image._mask = color.masksByMode[format.colorMode]
  image._rowFormat = "<" .. ("I" .. bytesPerPixel):rep(format.width)
  image._lines, image._rows, image._writableRows = {}, {}, {}
  image._version = (image._version or 0) + 1
  rawset(image, "width", format.width)
  rawset(image, "height", format.height)
end

-- Returns the bytes of `count` pixels with the value `pixel`.
function raster.repeatPixel(image, pixel, count)
  return pack("<I" .. image._bytesPerPixel, pixel & image._mask):rep(count)
end

-- Replaces the content. `data` has width, height, colorMode, transparentColor and, unless it is blank, bytes.
function raster.setData(image, data)
  setFormat(image, data)
  local stride, bytes, lines = data.width * image._bytesPerPixel, data.bytes, image._lines
  local blankLine = not bytes and raster.repeatPixel(image, data.transparentColor, data.width)
  for y = 0, data.height - 1 do lines[y] = blankLine or sub(bytes, y * stride + 1, (y + 1) * stride) end
end

-- Makes the fields of a stored image current, and returns the image.
function raster.activate(image)
  if image._reference and not image._isActive then
    if color.hasPendingPalette then document.flush() end
    local data = native.readStoredImage(image._spriteId, image._reference, image._lines ~= nil)
    if data then raster.setData(image, data) else image._rows = image._suspendedRows end
    rawset(image, "width", image._width)
    rawset(image, "height", image._height)
    image._isActive, image._suspendedRows = true, nil
    document.markActive(image)
  end
  return image
end

-- Returns the strings of all rows, which are then current.
function raster.getLines(image)
  local lines = raster.activate(image)._lines
  invalidateRows(image)
  for y, row in next, image._writableRows do
    lines[y] = pack(image._rowFormat, table.unpack(row, 0, image._width - 1))
  end
  if next(image._writableRows) then image._writableRows = {} end
  return lines
end

-- Returns the data, as `setData` takes it, of `area`, which must be inside the image; by default of all of it.
function raster.getData(image, area)
  local lines, parts, size = raster.getLines(image), {}, image._bytesPerPixel
  area = area or { x = 0, y = 0, width = image._width, height = image._height }
  for index = 1, area.height do
    local line = lines[area.y + index - 1]
    parts[index] = area.width == image._width and line or sub(line, area.x * size + 1, (area.x + area.width) * size)
  end
  return {
    width = area.width,
    height = area.height,
    colorMode = image._colorMode,
    transparentColor = image._transparentColor,
    bytes = table.concat(parts),
  }
end

-- Records a change. An undoable one becomes an undo step of the image's sprite.
function raster.markModified(image, isUndoable)
  image._version = image._version + 1
  if image._reference then
    image._isUndoable = image._isUndoable or isUndoable
    document.markModified(image)
  end
end

-- Overwrites `area`, which must be inside the image, with the pixels in `bytes`.
function raster.writeArea(image, area, bytes)
  local lines, size = raster.getLines(image), image._bytesPerPixel
  local stride = area.width * size
  for index = 0, area.height - 1 do
    local y = area.y + index
    lines[y] = sub(lines[y], 1, area.x * size) .. sub(bytes, index * stride + 1, (index + 1) * stride)
      .. sub(lines[y], area.x * size + stride + 1)
    image._rows[y] = nil
  end
  raster.markModified(image, true)
end

local function createRow(first, ...) return { [0] = first, ... } end

-- Returns row `y`, an integer; nil if it is outside the image.
function raster.getRow(image, y)
  local row = raster.activate(image)._rows[y]
  if not row and image._lines[y] then
    row = createRow(unpack(image._rowFormat, image._lines[y]))
    row[image._width] = nil
    image._rows[y] = row
  end
  return row
end

function raster.getWritableRow(image, y)
  local row = raster.getRow(image, y)
  if row then
    image._writableRows[y] = row
    raster.markModified(image, false)
  end
  return row
end

-- The two functions that `document` requires of a copy.

function raster.store(image)
  local isUndoable = image._isUndoable
  image._isUndoable = false
  native.writeStoredImage(image._spriteId, image._reference, raster.getData(image), isUndoable, true)
end

function raster.suspend(image, discards)
  invalidateRows(image)
  if discards then image._lines, image._writableRows = nil, {} end
  if image._isActive then image._isActive, image._suspendedRows, image._rows = false, image._rows, {} end
  rawset(image, "width", nil)
  rawset(image, "height", nil)
end

return raster
