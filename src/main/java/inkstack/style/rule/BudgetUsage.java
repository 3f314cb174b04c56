package inkstack.style.rule;

/** A frame's use of a limited resource. {@code detail} is a sentence that explains the count. */
public record BudgetUsage(String label, int used, int limit, String detail) {}
