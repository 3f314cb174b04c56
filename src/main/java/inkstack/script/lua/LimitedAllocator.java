package inkstack.script.lua;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.concurrent.CompletableFuture;

/**
 * Replaces the allocator of a Lua state with one that refuses a large block beyond a limit. A hook cannot do that, since
 * one instruction can concatenate hundreds of strings. Small blocks are left to the hook in {@code limits.lua}.
 */
@SuppressWarnings("restricted")
final class LimitedAllocator implements AutoCloseable {
    private static final long MIN_REJECTED_BYTES = 1 << 20;

    /** The offset of {@code l_G} in a 64-bit {@code lua_State} of Lua 5.4. Its first field is the allocator. */
    private static final long GLOBAL_STATE_OFFSET = 24;

    /** {@code lua_Alloc}, with pointers as integers so that a call creates no object. */
    private static final FunctionDescriptor SIGNATURE = FunctionDescriptor.of(
            ValueLayout.JAVA_LONG,
            ValueLayout.JAVA_LONG,
            ValueLayout.JAVA_LONG,
            ValueLayout.JAVA_LONG,
            ValueLayout.JAVA_LONG);

    /** A holder class, so that its slow initialization runs in the background. */
    private static final class Downcall {
        static final MethodHandle CALL_ALLOCATOR =
                Linker.nativeLinker().downcallHandle(SIGNATURE, Linker.Option.critical(false));
    }

    private final Arena arena = Arena.ofShared();
    private final CompletableFuture<MemorySegment> upcallStub;
    private MemorySegment originalAllocator = MemorySegment.NULL;
    private long limitBytes;
    private long usedBytes;
    private boolean isEnforced;

    /** Starts linking on another thread, since the first time takes as long as loading Lua and the API. */
    LimitedAllocator() {
        upcallStub = CompletableFuture.supplyAsync(
                this::createUpcallStub, task -> Thread.ofPlatform().daemon().start(task));
    }

    private MemorySegment createUpcallStub() {
        try {
            MethodHandles.Lookup lookup = MethodHandles.lookup();
            lookup.ensureInitialized(Downcall.class);
            return Linker.nativeLinker()
                    .upcallStub(lookup.bind(this, "reallocate", SIGNATURE.toMethodType()), SIGNATURE, arena);
        } catch (ReflectiveOperationException exception) {
            throw new LinkageError("cannot bind the Lua allocator", exception);
        }
    }

    /**
     * Becomes the allocator of a state whose heap has {@code heapBytes}. Call it once. It writes the field directly, since
     * the library's Windows builds do not export {@code lua_setallocf}.
     */
    void install(long statePointer, long heapBytes, long newLimitBytes) {
        usedBytes = heapBytes;
        limitBytes = newLimitBytes;
        long pointerBytes = ValueLayout.ADDRESS.byteSize();
        MemorySegment allocatorField = MemorySegment.ofAddress(statePointer + GLOBAL_STATE_OFFSET)
                .reinterpret(pointerBytes)
                .get(ValueLayout.ADDRESS, 0)
                .reinterpret(pointerBytes);
        originalAllocator = allocatorField.get(ValueLayout.ADDRESS, 0);
        allocatorField.set(ValueLayout.ADDRESS, 0, upcallStub.join());
    }

    long getLimitBytes() {
        return limitBytes;
    }

    /**
     * Sets whether blocks are refused, and returns the previous value. It must be false while Java calls Lua outside a
     * protected call: Lua reports a refusal with {@code longjmp}, which must not cross Java frames.
     */
    boolean setEnforced(boolean enforced) {
        boolean previous = isEnforced;
        isEnforced = enforced;
        return previous;
    }

    /** Called by Lua. {@code oldSize} is a type tag if {@code block} is null. */
    long reallocate(long userData, long block, long oldSize, long newSize) throws Throwable {
        long growthBytes = newSize - (block == 0 ? 0 : oldSize);
        if (isEnforced && growthBytes >= MIN_REJECTED_BYTES && growthBytes > limitBytes - usedBytes) {
            return 0;
        }
        long newBlock =
                (long) Downcall.CALL_ALLOCATOR.invokeExact(originalAllocator, userData, block, oldSize, newSize);
        usedBytes += newBlock != 0 || newSize == 0 ? growthBytes : 0;
        return newBlock;
    }

    /** The state must be closed first. */
    @Override
    public void close() {
        upcallStub.join();
        arena.close();
    }
}
