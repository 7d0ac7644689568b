package dumbo.request;

/** Something that the reader assumed or found odd. */
public record Note(String code, String detail) {}
