/** The infrastructure of style rules: the analyzed frame, violations, budget usage and quick fixes. */
@NullMarked
package inkstack.style.rule;

import org.jspecify.annotations.NullMarked;
