package inkstack.ui.style;

import com.formdev.flatlaf.util.UIScale;
import inkstack.style.rule.BudgetUsage;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.ValidateRootPanel;
import inkstack.ui.widgets.Widgets;
import java.awt.Graphics;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** Displays a profile's budgets, each as a used/limit count above a bar. */
final class BudgetUsagePanel extends JPanel {
    private static final long serialVersionUID = 1;
    private static final int COLUMN_COUNT = 3;

    private transient List<UsageBar> usageBars = List.of();

    BudgetUsagePanel() {
        super(new MigLayout("insets 0, fillx, gap 10 3, wrap " + COLUMN_COUNT, "[grow, fill, sizegroup meter]"));
    }

    void setUsages(List<BudgetUsage> usages) {
        if (usages.size() != usageBars.size()) {
            removeAll();
            usageBars = Stream.generate(UsageBar::new).limit(usages.size()).toList();
            usageBars.forEach(usageBar -> add(usageBar, "wmin 0, sizegroupx meter, growx, pushx"));
            revalidate();
            repaint();
        }
        for (int i = 0; i < usages.size(); i++) {
            usageBars.get(i).setUsage(usages.get(i));
        }
        setVisible(!usages.isEmpty());
    }

    /** The label, count and bar of one budget. */
    private static final class UsageBar extends ValidateRootPanel {
        private static final long serialVersionUID = 1;

        private final JLabel label = Widgets.createMutedLabel("");
        private final JLabel countLabel = new JLabel();
        private double usedFraction;

        UsageBar() {
            super(new MigLayout("insets 0 0 4 0, fillx, gap 2"));
            label.setFont(Theme.getSmallFont());
            countLabel.setFont(Theme.getSmallFont());
            add(label, "growx, pushx, wmin 0");
            add(countLabel);
        }

        void setUsage(BudgetUsage usage) {
            usedFraction = (double) usage.used() / usage.limit();
            label.setText(usage.label());
            countLabel.setText(usage.used() + "/" + usage.limit());
            countLabel.setName(usage.label());
            setToolTipText(usage.detail());
            repaint();
        }

        @Override
        protected void paintComponent(Graphics g) {
            super.paintComponent(g);
            int height = UIScale.scale(3);
            g.setColor(Theme.getCanvasColor());
            g.fillRect(0, getHeight() - height, getWidth(), height);
            g.setColor(usedFraction > 1 ? Theme.getErrorColor() : Theme.getAccentColor());
            g.fillRect(0, getHeight() - height, (int) Math.ceil(getWidth() * Math.min(1, usedFraction)), height);
        }
    }
}
