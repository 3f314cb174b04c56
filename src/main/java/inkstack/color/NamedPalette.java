package inkstack.color;

/** A palette with its title and author, either of which may be empty. */
public record NamedPalette(String name, String author, Palette palette) {}
