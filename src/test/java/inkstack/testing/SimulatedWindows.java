package inkstack.testing;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.AccessMode;
import java.nio.file.CopyOption;
import java.nio.file.DirectoryStream;
import java.nio.file.FileStore;
import java.nio.file.FileSystem;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.StandardCopyOption;
import java.nio.file.WatchService;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileAttributeView;
import java.nio.file.attribute.UserPrincipalLookupService;
import java.nio.file.spi.FileSystemProvider;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** An in-memory Windows file system, in which a locked file can be read but not renamed, replaced or deleted. */
public final class SimulatedWindows extends FileSystem {
    private final FileSystem delegate = Jimfs.newFileSystem(Configuration.windows());
    private final FileSystemProvider provider = new LockingProvider();
    private final Map<Path, Integer> remainingFailures = new HashMap<>();

    private interface WrappedPath extends Path {
        Path getDelegate();
    }

    /** Makes the next {@code failureCount} attempts to rename, replace or delete {@code file} fail. */
    public synchronized void lockFile(Path file, int failureCount) throws IOException {
        remainingFailures.put(unwrapPath(file).toRealPath(), failureCount);
    }

    /** Returns every file, relative to the working directory. */
    public List<String> listFiles() throws IOException {
        Path workingDirectory = delegate.getPath("").toAbsolutePath();
        try (Stream<Path> paths = Files.walk(workingDirectory)) {
            return paths.filter(Files::isRegularFile)
                    .map(file -> workingDirectory.relativize(file).toString())
                    .toList();
        }
    }

    private synchronized boolean consumeFailure(Path file) throws IOException {
        return Files.exists(file)
                && remainingFailures.compute(
                                unwrapPath(file).toRealPath(), (_, count) -> count == null ? -1 : count - 1)
                        >= 0;
    }

    private static Path unwrapPath(Path path) {
        return path instanceof WrappedPath wrapped ? wrapped.getDelegate() : path;
    }

    private Path wrapPath(Path path) {
        return (Path) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {WrappedPath.class}, (_, method, arguments) -> {
                    if (method.getName().equals("getDelegate")) {
                        return path;
                    }
                    if (method.getName().equals("getFileSystem")) {
                        return this;
                    }
                    Object[] unwrapped = Arrays.stream(arguments == null ? new Object[0] : arguments)
                            .map(argument -> argument instanceof Path other ? unwrapPath(other) : argument)
                            .toArray();
                    try {
                        Object result = method.invoke(path, unwrapped);
                        return result instanceof Path other ? wrapPath(other) : result;
                    } catch (InvocationTargetException exception) {
                        throw exception.getCause();
                    }
                });
    }

    @Override
    public FileSystemProvider provider() {
        return provider;
    }

    @Override
    public Path getPath(String first, String... more) {
        return wrapPath(delegate.getPath(first, more));
    }

    @Override
    public void close() throws IOException {
        delegate.close();
    }

    @Override
    public boolean isOpen() {
        return delegate.isOpen();
    }

    @Override
    public boolean isReadOnly() {
        return false;
    }

    @Override
    public String getSeparator() {
        return delegate.getSeparator();
    }

    @Override
    public Set<String> supportedFileAttributeViews() {
        return delegate.supportedFileAttributeViews();
    }

    @Override
    public Iterable<Path> getRootDirectories() {
        throw new UnsupportedOperationException();
    }

    @Override
    public Iterable<FileStore> getFileStores() {
        throw new UnsupportedOperationException();
    }

    @Override
    public PathMatcher getPathMatcher(String pattern) {
        throw new UnsupportedOperationException();
    }

    @Override
    public UserPrincipalLookupService getUserPrincipalLookupService() {
        throw new UnsupportedOperationException();
    }

    @Override
    public WatchService newWatchService() {
        throw new UnsupportedOperationException();
    }

    private final class LockingProvider extends FileSystemProvider {
        @Override
        public void move(Path source, Path target, CopyOption... options) throws IOException {
            requireUnlocked(source);
            if (consumeFailure(target)) {
                throw new AccessDeniedException(target.toString());
            }
            // On Windows an atomic move replaces its target.
            Files.move(unwrapPath(source), unwrapPath(target), StandardCopyOption.REPLACE_EXISTING);
        }

        @Override
        public void delete(Path path) throws IOException {
            requireUnlocked(path);
            Files.delete(unwrapPath(path));
        }

        private void requireUnlocked(Path path) throws IOException {
            if (consumeFailure(path)) {
                throw new FileSystemException(
                        path.toString(),
                        null,
                        "The process cannot access the file because it is being used by another process");
            }
        }

        @Override
        public SeekableByteChannel newByteChannel(
                Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes) throws IOException {
            return Files.newByteChannel(unwrapPath(path), options, attributes);
        }

        @Override
        public FileChannel newFileChannel(Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes)
                throws IOException {
            return FileChannel.open(unwrapPath(path), options, attributes);
        }

        @Override
        public void createDirectory(Path path, FileAttribute<?>... attributes) throws IOException {
            Files.createDirectory(unwrapPath(path), attributes);
        }

        @Override
        public void copy(Path source, Path target, CopyOption... options) throws IOException {
            Files.copy(unwrapPath(source), unwrapPath(target), options);
        }

        @Override
        public boolean isSameFile(Path first, Path second) throws IOException {
            return Files.isSameFile(unwrapPath(first), unwrapPath(second));
        }

        @Override
        public void checkAccess(Path path, AccessMode... modes) throws IOException {
            delegate.provider().checkAccess(unwrapPath(path), modes);
        }

        @Override
        public <V extends FileAttributeView> V getFileAttributeView(Path path, Class<V> type, LinkOption... options) {
            return Files.getFileAttributeView(unwrapPath(path), type, options);
        }

        @Override
        public <A extends BasicFileAttributes> A readAttributes(Path path, Class<A> type, LinkOption... options)
                throws IOException {
            return Files.readAttributes(unwrapPath(path), type, options);
        }

        @Override
        public String getScheme() {
            throw new UnsupportedOperationException();
        }

        @Override
        public FileSystem newFileSystem(URI uri, Map<String, ?> environment) {
            throw new UnsupportedOperationException();
        }

        @Override
        public FileSystem getFileSystem(URI uri) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Path getPath(URI uri) {
            throw new UnsupportedOperationException();
        }

        @Override
        public DirectoryStream<Path> newDirectoryStream(Path path, DirectoryStream.Filter<? super Path> filter) {
            throw new UnsupportedOperationException();
        }

        @Override
        public boolean isHidden(Path path) {
            throw new UnsupportedOperationException();
        }

        @Override
        public FileStore getFileStore(Path path) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Map<String, Object> readAttributes(Path path, String names, LinkOption... options) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void setAttribute(Path path, String name, Object value, LinkOption... options) {
            throw new UnsupportedOperationException();
        }
    }
}
