package inkstack.script.api;

import inkstack.io.UserDataDirectory;
import inkstack.script.lua.LuaFunctions;
import inkstack.script.lua.LuaTable;
import inkstack.script.session.ScriptHost;
import java.io.File;
import java.util.Map;
import java.util.UUID;

/** Output, alerts and facts about the platform. */
final class HostFunctions {
    private HostFunctions() {}

    static void register(LuaFunctions functions, ScriptHost host) {
        functions.addProcedure("print", arguments -> host.print(arguments.getString(1)));
        functions.addProcedure("warn", arguments -> host.warn(arguments.getString(1)));
        functions.addProcedure("showTip", arguments -> host.showTip(arguments.getString(1)));
        functions.addProcedure(
                "reportModule", arguments -> host.onModuleLoaded(arguments.getString(1), arguments.getBytes(2)));
        functions.addProcedure("refresh", _ -> host.refresh());
        functions.addFunction("isUiAvailable", _ -> host.isUiAvailable());
        functions.addFunction(
                "showAlert",
                arguments -> host.showAlert(
                        arguments.getString(1),
                        arguments.getList(2, LuaTable::getString),
                        arguments.getList(3, LuaTable::getString)));
        functions.addFunction(
                "runHostCommand", arguments -> host.runCommand(arguments.getString(1), arguments.getTable(2)));
        functions.addFunction("getEnvironmentVariable", arguments -> System.getenv(arguments.getString(1)));
        functions.addFunction(
                "getPlatform",
                _ -> Map.of(
                        "name", System.getProperty("os.name"),
                        "version", System.getProperty("os.version"),
                        "architecture", System.getProperty("os.arch"),
                        "separator", File.separator,
                        "homePath", System.getProperty("user.home"),
                        "tempPath", System.getProperty("java.io.tmpdir"),
                        "configPath", UserDataDirectory.getPath().toString()));
        functions.addFunction("createUuid", _ -> UUID.randomUUID().toString());
        functions.addFunction(
                "getWorkingDirectory", _ -> host.getWorkingDirectory().toString());
    }
}
