-- The `io` library and the file and program functions of `os`, on top of Java functions that check permissions.

local class = import "class"

local WRITE_BUFFER_BYTES = 1 << 16

local files = {}
local File = class.define("FILE*")
local unflushedFiles = {}

-- Converts the result of a Java file function to Lua's convention: the value, or nil and a message.
function files.check(result)
  if type(result) == "table" and result.failure then return nil, result.failure, 1 end
  return result
end

-- `fields` has `_load()`, which returns the whole content, and `_save(bytes, offset)`; either may be absent.
local function createFile(fields)
  fields._position, fields._buffer, fields._bufferedBytes = 0, {}, 0
  return setmetatable(fields, File)
end

local function requireOpen(file)
  if class.require(file, "FILE*")._isClosed then fail("attempt to use a closed file") end
end

function File.methods:flush()
  requireOpen(self)
  unflushedFiles[self] = nil
  if self._bufferedBytes > 0 then
    local bytes = table.concat(self._buffer)
    self._buffer, self._bufferedBytes, self._content = {}, 0, nil
    local succeeded, message = files.check(self._save(bytes, self._position - #bytes))
    if not succeeded then fail("%s", message) end
  end
  return self
end

function files.flushAll()
  for file in pairs(unflushedFiles) do file:flush() end
end

function File.methods:write(...)
  requireOpen(self)
  if not self._save then return nil, "the file is not open for writing", 9 end
  local values = table.pack(...)
  for index = 1, values.n do
    local value = values[index]
    if type(value) == "number" then value = tostring(value) end
    if type(value) ~= "string" then fail("argument %d of write is %s; expected a string", index, type(value)) end
    self._buffer[#self._buffer + 1] = value
    self._bufferedBytes, self._position = self._bufferedBytes + #value, self._position + #value
  end
  unflushedFiles[self] = true
  if self._isUnbuffered or self._bufferedBytes >= WRITE_BUFFER_BYTES then self:flush() end
  return self
end

local function getContent(file)
  file:flush()
  file._content = file._content or assert(files.check(file._load()))
  return file._content
end

local function readValue(file, format)
  local content, start = getContent(file), file._position + 1
  local kind = type(format) == "number" and "count" or format:match("^%*?(.?)")
  local value, nextStart
  if kind == "a" then
    value, nextStart = content:sub(start), math.max(start, #content + 1)
  elseif start > #content then
    return nil
  elseif kind == "count" then
    value = content:sub(start, start + (format | 0) - 1)
    nextStart = start + #value
  elseif kind == "n" then
    value, nextStart = content:match("^%s*([-+]?0[xX]%x+)()", start)
    if not value then value, nextStart = content:match("^%s*([-+]?%d*%.?%d*[eE][-+]?%d+)()", start) end
    if not value then value, nextStart = content:match("^%s*([-+]?%d*%.?%d*)()", start) end
    value = tonumber(value)
  elseif kind == "l" or kind == "L" then
    value, nextStart = content:match("^([^\n]*\n?)()", start)
    if kind == "l" then value = value:match(file._isBinary and "^[^\n]*" or "^(.-)\r?\n?$") end
  else
    fail("the read format is '%s'; expected n, a, l, L or a byte count", format)
  end
  file._position = nextStart - 1
  return value
end

function File.methods:read(...)
  requireOpen(self)
  if not self._load then return nil, "the file is not open for reading", 9 end
  local formats, values = ... and { ... } or { "l" }, {}
  for index, format in ipairs(formats) do
    values[index] = readValue(self, format)
    if values[index] == nil then return table.unpack(values, 1, index) end
  end
  return table.unpack(values)
end

function File.methods:lines(...)
  local formats = { ... }
  return function() return self:read(table.unpack(formats)) end
end

function File.methods:seek(origin, offset)
  self:flush()
  local base = origin == "set" and 0 or origin == "end" and self._getSize() or self._position
  if base + (offset or 0) < 0 then return nil, "the position is negative", 22 end
  self._position = base + (offset or 0) | 0
  return self._position
end

function File.methods:setvbuf(mode)
  self._isUnbuffered = mode ~= "full"
  return true
end

function File.methods:close()
  self:flush()
  if self._isStandard then return nil, "cannot close a standard file" end
  self._isClosed, self._content = true, nil
  if self._finish then return self._finish() end
  return true
end

function File:__close()
  if not self._isClosed then self:close() end
end

local io = {}

function io.open(path, mode)
  local kind, update = (mode or "r"):match("^([rwa])b?(%+?)b?$")
  if not kind then fail("the file mode is '%s'; expected r, w or a, with an optional + and b", mode) end
  local size, message
  if kind == "r" then
    size, message = files.check(native.getFileSize(path))
  else
    size, message = files.check(native.createFile(path, kind == "w"))
  end
  if not size then return nil, message, 2 end
  return createFile {
    _isBinary = mode and mode:find("b"),
    _getSize = function() return assert(files.check(native.getFileSize(path))) end,
    _load = (kind == "r" or update == "+") and function() return native.readFile(path) end,
    _save = (kind ~= "r" or update == "+") and function(bytes, offset)
      return native.writeFile(path, bytes, kind ~= "a" and offset or nil)
    end,
  }
end

local function createStandardFile(write)
  return createFile {
    _isStandard = true,
    _isUnbuffered = true,
    _save = function(bytes) return write(bytes) or true end,
  }
end

io.stdin = createFile { _isStandard = true, _load = function() return "" end }
io.stdout = createStandardFile(native.print)
io.stderr = createStandardFile(function(text)
  for line in text:gmatch("[^\n]+") do native.warn(line) end
end)

local function openOrFail(path, mode)
  local file, message = io.open(path, mode)
  return file or fail("%s", message)
end

local input, output = io.stdin, io.stdout

function io.input(file)
  input = type(file) == "string" and openOrFail(file, "r") or file or input
  return input
end

function io.output(file)
  output = type(file) == "string" and openOrFail(file, "w") or file or output
  return output
end

function io.read(...) return input:read(...) end
function io.write(...) return output:write(...) end
function io.flush() return output:flush() end
function io.close(file) return (file or output):close() end
function io.lines(path, ...) return (path and openOrFail(path, "r") or input):lines(...) end

function io.type(file)
  return class.getName(file) == "FILE*" and (file._isClosed and "closed file" or "file") or nil
end

local function runProgram(command, inputBytes)
  files.flushAll()
  return native.runProgram(command, inputBytes)
end

local function describeExit(result) return result.status == 0 or nil, "exit", result.status end

local function runAndPrint(command, inputBytes)
  local result = runProgram(command, inputBytes)
  if result.output ~= "" then native.print(result.output) end
  return describeExit(result)
end

-- A program runs to its end when it is opened for reading, or when it is closed after writing.
function io.popen(command, mode)
  if mode == "w" then
    local chunks = {}
    return createFile {
      _save = function(bytes) return table.insert(chunks, bytes) or true end,
      _finish = function() return runAndPrint(command, table.concat(chunks)) end,
    }
  end
  local result = runProgram(command, "")
  return createFile { _load = function() return result.output end, _finish = function() return describeExit(result) end }
end

exports.io = class.createNamespace("io", io)

function exports.os.execute(command)
  if command == nil then return true end
  return runAndPrint(command, "")
end

function exports.os.remove(path) return files.check(native.deleteFile(path)) end
function exports.os.rename(path, newPath) return files.check(native.renameFile(path, newPath)) end

function exports.os.tmpname()
  local platform = native.getPlatform()
  return ("%s%slua_%s"):format(platform.tempPath, platform.separator, native.createUuid())
end

return files
