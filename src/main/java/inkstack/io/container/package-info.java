/** The containers that several formats share, with bounded readers: ZIP, XML, JSON and Zstandard. */
@NullMarked
package inkstack.io.container;

import org.jspecify.annotations.NullMarked;
