-- `dofile`, `loadfile` and `require`. A relative path starts at the directory of the running script.

local files = import "files"

local loader = { parameters = {} }

-- The directory of the main script, then that of each file whose top level is running.
local directories = {}

local function compile(path, source, ...)
  source = source:gsub("^\239\187\191", ""):gsub("^#[^\n]*", "")
  return exports.load(source, "@" .. path, "t", ...)
end

local function getDirectory(path) return path:match("^(.*[/\\])") or "" end

local function runChunk(path, chunk, ...)
  directories[#directories + 1] = getDirectory(path)
  local _ <close> = setmetatable({}, { __close = function() directories[#directories] = nil end })
  return chunk(...)
end

local function resolvePath(path)
  if path:find("^[/\\]") or path:find("^%a:") or not directories[1] then return path end
  local sibling = directories[#directories] .. path
  return native.isFile(sibling) and sibling or path
end

function loader.runFile(path, source)
  local chunk, message = compile(path, source)
  if not chunk then error(message, 0) end
  directories = { getDirectory(path) }
  chunk()
end

local function loadPath(path, ...)
  local source, message = files.check(native.readFile(path))
  if not source then return nil, message end
  native.reportModule(path, source)
  return compile(path, source, ...)
end

local function runPath(path, ...)
  local chunk, message = loadPath(path)
  if not chunk then error(message, 0) end
  return runChunk(path, chunk, ...)
end

function exports.loadfile(path, _, ...) return loadPath(resolvePath(path), ...) end

function exports.dofile(path) return runPath(resolvePath(path)) end

local package = { path = "?.lua;?/init.lua", cpath = "", preload = {}, loaded = { _G = exports } }
package.config = native.getPlatform().separator .. "\n;\n?\n!\n-\n"
exports.package = import("class").createNamespace("package", package)
for _, name in ipairs { "coroutine", "debug", "io", "math", "os", "package", "string", "table", "utf8" } do
  package.loaded[name] = exports[name]
end

local function findModule(name)
  local relativePath = name:find("[/\\]") and name:gsub("%.lua$", "") or name:gsub("%.", "/")
  for template in package.path:gmatch("[^;]+") do
    local path = template:gsub("%?", function() return relativePath end)
    local isAbsolute = path:find("^[/\\]") or path:find("^%a:")
    for index = 1, math.max(1, #directories) do
      local candidate = isAbsolute and path or (directories[index] or "") .. path
      if native.isFile(candidate) then return candidate end
    end
  end
  fail("module '%s' not found; expected %s.lua beside the script", name, relativePath)
end

function exports.require(name)
  if package.loaded[name] == nil then
    local value
    if package.preload[name] then value = package.preload[name](name) else value = runPath(findModule(name), name) end
    if value ~= nil or package.loaded[name] == nil then package.loaded[name] = value == nil or value end
  end
  return package.loaded[name]
end

return loader
