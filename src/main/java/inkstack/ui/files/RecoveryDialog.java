package inkstack.ui.files;

import com.formdev.flatlaf.util.UIScale;
import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.editor.Document;
import inkstack.editor.Editor;
import inkstack.editor.files.BackupService;
import inkstack.editor.files.DocumentBackup;
import inkstack.editor.files.OrphanedBackup;
import inkstack.editor.files.SessionState;
import inkstack.scenegraph.Scene;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.FormBuilder;
import inkstack.ui.widgets.Icons;
import inkstack.ui.widgets.ImagePreviewPanel;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import inkstack.util.TextFormatting;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.nio.file.Files;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import net.miginfocom.swing.MigLayout;

/**
 * Lists, with thumbnails, the backups of editor processes that terminated abnormally, and recovers the selected ones.
 */
final class RecoveryDialog {
    private static final String TITLE = "Recover Unsaved Work";
    private static final int THUMBNAIL_SIZE = 88;
    private static final int VISIBLE_ROW_COUNT = 4;

    private final Workbench workbench;
    private final BackupService backupService;
    private final FileOpener opener;
    private final List<OrphanedBackup> orphanedBackups;
    private final List<JCheckBox> checkBoxes = new ArrayList<>();

    private RecoveryDialog(
            Workbench workbench, BackupService backupService, FileOpener opener, List<OrphanedBackup> orphanedBackups) {
        this.workbench = workbench;
        this.backupService = backupService;
        this.opener = opener;
        this.orphanedBackups = orphanedBackups;
    }

    /**
     * Searches for orphaned backups in the background and shows the dialog, or runs {@code onNoBackups} if there are
     * none.
     */
    static void showIfBackupsExist(
            Workbench workbench, BackupService backupService, FileOpener opener, Runnable onNoBackups) {
        workbench
                .getEditor()
                .createCoalescingExecutor("Recovery")
                .submit(backupService::findOrphanedBackups, orphanedBackups -> {
                    if (orphanedBackups.isEmpty()) {
                        onNoBackups.run();
                    } else {
                        new RecoveryDialog(workbench, backupService, opener, orphanedBackups).showDialog();
                    }
                });
    }

    private void showDialog() {
        JPanel rows = new JPanel(new MigLayout("insets 0, wrap 2, gap 12 8, fillx", "[][grow, fill]"));
        orphanedBackups.forEach(backup -> addRow(rows, backup));
        JScrollPane scrollPane = Widgets.createScrollPane(rows);
        scrollPane.setPreferredSize(UIScale.scale(
                new Dimension(460, Math.min(orphanedBackups.size(), VISIBLE_ROW_COUNT) * (THUMBNAIL_SIZE + 8))));
        FormBuilder form = new FormBuilder()
                .addWideRow(
                        Dialogs.createMessage(
                                "Inkstack closed before this work was saved. Backups that you skip are listed again next time."))
                .addWideRow(scrollPane);
        int buttonIndex =
                Dialogs.showOptionDialog(workbench.getWindow(), TITLE, form.getPanel(), "Recover", "Discard…", "Later");
        boolean discard = buttonIndex == 1
                && Dialogs.showConfirmDialog(
                        workbench.getWindow(),
                        "Discard Backups",
                        Dialogs.createMessage("Delete the checked backups? This cannot be undone."),
                        "Delete");
        Set<SessionState> sessions = new LinkedHashSet<>();
        for (int i = 0; i < orphanedBackups.size(); i++) {
            OrphanedBackup backup = orphanedBackups.get(i);
            boolean checked = checkBoxes.get(i).isSelected();
            if (checked && buttonIndex == 0 && backup.content() != null) {
                backupService.recoverBackup(backup);
                sessions.add(backup.content().session());
            } else if (checked && discard) {
                backupService.discardBackup(backup);
            } else {
                backupService.releaseBackup(backup);
            }
        }
        if (!sessions.isEmpty()) {
            restoreSessions(sessions);
        }
    }

    /** Opens the unmodified files of {@code sessions} that still exist, and pins the scene. The active tab is unchanged. */
    private void restoreSessions(Set<SessionState> sessions) {
        Editor editor = workbench.getEditor();
        Document<?> recoveredDocument = editor.getActiveDocument();
        Runnable restoreSelection = () -> {
            sessions.forEach(session -> session.restorePinnedScene(editor));
            if (editor.getOpenDocuments().contains(recoveredDocument)) {
                editor.activateDocument(recoveredDocument);
            }
        };
        restoreSelection.run();
        opener.openFiles(
                sessions.stream()
                        .flatMap(session -> session.unmodifiedFiles().stream())
                        .filter(Files::isRegularFile)
                        .toList(),
                _ -> restoreSelection.run());
    }

    private void addRow(JPanel rows, OrphanedBackup backup) {
        DocumentBackup.Content content = backup.content();
        ImagePreviewPanel thumbnail =
                Widgets.withName(new ImagePreviewPanel(THUMBNAIL_SIZE, THUMBNAIL_SIZE), "Thumbnail");
        JCheckBox checkBox = new JCheckBox(content == null ? "Unreadable backup" : content.name(), content != null);
        checkBoxes.add(checkBox);
        String detail = backup.errorMessage();
        String location = backup.backup().getDirectory().toString();
        if (content != null) {
            String summary = "";
            if (content.value() instanceof Sprite sprite) {
                thumbnail.setImage(PixelArtGraphics.createThumbnail(
                        Composition.of(sprite, 0), sprite.getFramePalette(0), sprite.getBounds(), THUMBNAIL_SIZE - 8));
                summary = sprite.width() + "×" + sprite.height() + ", "
                        + TextFormatting.formatCount(sprite.getFrameCount(), "frame");
            } else if (content.value() instanceof Scene scene) {
                thumbnail.setLayout(new BorderLayout());
                thumbnail.add(new JLabel(Icons.getIcon("scene-camera", THUMBNAIL_SIZE / 2)));
                summary =
                        "Scene, " + TextFormatting.formatCount(scene.getNodes().size(), "node");
            }
            detail = summary + ", "
                    + DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT)
                            .format(content.time().atZone(ZoneId.systemDefault()));
            location = content.source() == null
                    ? "Never saved"
                    : content.source().path().toString();
        }
        JLabel locationLabel = Widgets.createMutedLabel(location);
        locationLabel.setToolTipText(location);
        rows.add(thumbnail, "w " + THUMBNAIL_SIZE + "!, h " + THUMBNAIL_SIZE + "!");
        rows.add(checkBox, "split 3, flowy, gapbottom 0, w 0:0");
        rows.add(Widgets.createMutedLabel(detail), "gapleft 21, gapbottom 0, w 0:0");
        rows.add(locationLabel, "gapleft 21, w 0:0");
    }
}
