-- `app.fs` and `app.os`.

local class, files, version = import "class", import "files", import "version"

local platform = native.getPlatform()
local separator = platform.separator
local SEPARATORS = separator == "/" and "/" or "/\\"

local fs = {
  pathSeparator = separator,
  currentPath = native.getWorkingDirectory(),
  appPath = platform.configPath,
  tempPath = platform.tempPath,
  userDocsPath = platform.homePath,
  userConfigPath = platform.configPath .. separator,
}

function fs.filePath(path) return (path or ""):match("^(.*)[" .. SEPARATORS .. "]") or "" end
function fs.fileName(path) return (path or ""):match("[^" .. SEPARATORS .. "]*$") end
function fs.fileExtension(path) return fs.fileName(path):match("%.([^.]*)$") or "" end
function fs.filePathAndTitle(path) return ((path or ""):gsub("%.[^." .. SEPARATORS .. "]*$", "")) end
function fs.fileTitle(path) return fs.fileName(fs.filePathAndTitle(path)) end

function fs.joinPath(...)
  local result = ""
  for _, part in ipairs { ... } do
    local needsSeparator = result ~= "" and not result:find("[" .. SEPARATORS .. "]$")
    result = result .. (needsSeparator and separator or "") .. part
  end
  return result
end

function fs.normalizePath(path)
  local parts = {}
  for part in path:gmatch("[^" .. SEPARATORS .. "]+") do
    if part == ".." and parts[1] and parts[#parts] ~= ".." then
      parts[#parts] = nil
    elseif part ~= "." then
      parts[#parts + 1] = part
    end
  end
  local root = separator ~= "/" and path:match("^\\\\") or path:find("^[" .. SEPARATORS .. "]") and separator or ""
  return root .. table.concat(parts, separator)
end

function fs.isFile(path) return path ~= nil and path ~= "" and native.isFile(path) end
function fs.isDirectory(path) return path ~= nil and path ~= "" and native.isDirectory(path) end
function fs.fileSize(path) return files.check(native.getFileSize(path)) or 0 end
function fs.listFiles(path) return files.check(native.listFiles(path)) or {} end
function fs.makeDirectory(path) return files.check(native.createDirectory(path)) ~= nil or fs.isDirectory(path) end
function fs.makeAllDirectories(path) return files.check(native.createDirectories(path)) ~= nil end

function fs.removeDirectory(path)
  return not fs.isDirectory(path) or files.check(native.deleteFile(path)) ~= nil
end

local name = platform.name:find("^Windows") and "Windows" or platform.name:find("^Mac") and "macOS" or "Linux"

return {
  fs = class.createNamespace("app.fs", fs),
  os = class.createNamespace("app.os", {
    name = name,
    fullName = platform.name .. " " .. platform.version,
    version = version.create(name == "Linux" and "0.0.0" or platform.version),
    windows = name == "Windows",
    macos = name == "macOS",
    linux = name == "Linux",
    x64 = platform.architecture == "amd64" or platform.architecture == "x86_64",
    x86 = platform.architecture == "x86",
    arm64 = platform.architecture == "aarch64",
  }),
}
