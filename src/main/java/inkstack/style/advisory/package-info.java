/**
 * The advisory rules. Each uses conservative thresholds, because false positives on good art are worse than missed
 * findings.
 */
@NullMarked
package inkstack.style.advisory;

import org.jspecify.annotations.NullMarked;
