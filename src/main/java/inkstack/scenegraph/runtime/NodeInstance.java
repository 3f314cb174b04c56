package inkstack.scenegraph.runtime;

import inkstack.document.InvalidRequestException;
import inkstack.document.Outfits;
import inkstack.parameter.Parameter;
import inkstack.parameter.Vector3;
import inkstack.scene.Billboard;
import inkstack.scenegraph.MaterialProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.ViewType;
import inkstack.scenegraph.asset.Bounds;
import inkstack.scenegraph.asset.MeshAsset;
import inkstack.scenegraph.asset.MovementState;
import inkstack.scenegraph.asset.SceneClock;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The mutable state of one node in a {@link SceneWorld}. Lengths are world units, and angles are degrees. A heading of
 * 0 is +z and 90 is +x. Moving a node and switching its animation allocate nothing.
 */
public final class NodeInstance {
    private final SceneWorld world;
    private final MotionSampler motion = new MotionSampler();
    private final NodeCollider collider = new NodeCollider(this);
    private final NodeAppearance appearance = new NodeAppearance(this);
    private final PathFollower follower = new PathFollower();

    /** The node as the scene has it, without the changes of {@link #set}. */
    private SceneNode sceneNode;

    private SceneNode node;
    private NodeAssets assets;
    private NodeShape shape;
    private @Nullable NodeBody body;

    private double x;
    private double y;
    private double z;
    private double yaw;
    private double scale;

    /** The lean, or the yaw on the path. */
    private double yawOffset;

    private boolean visible;
    private boolean isInMood;
    private boolean dynamic;
    private boolean hasTurned;

    private boolean wasMovedByGame;

    private int version;
    private int drawOrder;

    NodeInstance(SceneWorld world, SceneNode node) {
        this.world = world;
        this.node = node;
        sceneNode = node;
        assets = new NodeAssets(world, node);
        shape = new NodeShape(node, assets, world.getTexelsPerUnit());
        applyProperties(null);
    }

    /** Returns the definition, whose position is the initial one. */
    public SceneNode getNode() {
        return node;
    }

    public String getName() {
        return node.getName();
    }

    public <T> T get(Parameter<T> property) {
        return node.get(property);
    }

    /** Changes any property until the scene's own node changes. Reloads the node's assets, so it is not meant for every frame. */
    public <T> void set(Parameter<T> property, T value) {
        replaceNode(node.with(property, value));
        if (property.equals(NodeProperties.POSITION)
                || property.equals(NodeProperties.YAW)
                || property.equals(NodeProperties.VISIBLE)) {
            // The runtime value may differ from the property even if that is unchanged.
            applyProperty(property);
        }
        world.invalidateNodes();
    }

    /** Returns the invalid field and the reason, or null. A node with an error is drawn as a checkered billboard. */
    public @Nullable String getError() {
        return assets.error;
    }

    /** Returns the current position, with the offset of the node's motion. */
    public double getX() {
        return x + motion.x;
    }

    public double getY() {
        return y + motion.y;
    }

    public double getZ() {
        return z + motion.z;
    }

    public double getYaw() {
        return yaw + motion.yaw + yawOffset;
    }

    public double getPitch() {
        return node.get(NodeProperties.PITCH) + motion.pitch;
    }

    public double getRoll() {
        return node.get(NodeProperties.ROLL) + motion.roll;
    }

    public double getScale() {
        return scale;
    }

    /** Moves the node without collision, and takes it off its path. */
    public void setPosition(double newX, double newY, double newZ) {
        leavePath();
        moveTo(newX, newY, newZ);
        if (body != null) {
            body.reset();
        }
    }

    public void setYaw(double degrees) {
        markDynamic();
        yaw = degrees;
        hasTurned = true;
        collider.updateRotation();
    }

    /** Returns the direction of the node's front, without its motion: the yaw plus a stack's forward direction. */
    public double getHeading() {
        return yaw + shape.forward;
    }

    public void setHeading(double degrees) {
        setYaw(degrees - shape.forward);
    }

    /**
     * Turns to {@code heading} and moves with collision and gravity, as a controller does. Call it once before each update.
     *
     * @param speed units per second; negative to move backward
     * @return false if a solid node or the edge of the ground was in the way
     */
    public boolean move(double heading, double speed, double seconds) {
        setHeading(heading);
        wasMovedByGame = true;
        return startBody().move(speed, seconds, false);
    }

    /** Jumps, unless the node is in the air. */
    public void jump() {
        startBody().move(0, 0, true);
    }

    /** Returns the solid node that obstructed the last move, or null. */
    public @Nullable NodeInstance getBlockingNode() {
        return body == null ? null : body.getBlockingNode();
    }

    /** Returns the state as of the last update. */
    public MovementState getState() {
        return appearance.getState();
    }

    /** Returns whether the collision shapes intersect. Both nodes must be drawn; neither needs to be solid. */
    public boolean overlaps(NodeInstance other) {
        return !equals(other)
                && other.collider.isNear(getX(), getZ(), collider.getRadius())
                && hasCollider()
                && other.hasCollider()
                && NodeOverlap.overlaps(this, other);
    }

    public boolean isVisible() {
        return visible;
    }

    public void setVisible(boolean newVisible) {
        markDynamic();
        visible = newVisible;
    }

    /**
     * Plays a tag from its first frame, whatever the node's state. Does nothing if that tag is already set.
     *
     * @param tagName empty to select animations by state again
     * @throws InvalidRequestException if the sprite has no such tag
     */
    public void setAnimation(String tagName) {
        if (tagName.equals(appearance.getForcedTag())) {
            return;
        }
        PoseSelector selector = assets.material.getPoseSelector();
        if (!tagName.isEmpty() && (selector == null || !selector.hasAnimation(tagName))) {
            throw new InvalidRequestException("node \"" + getName() + "\" has no tag \"" + tagName + "\"");
        }
        markDynamic();
        appearance.setForcedTag(tagName, world.getClock().getTime());
    }

    /** Returns whether the tag of {@link #setAnimation} has played all its repeats. One that loops never has. */
    public boolean isAnimationFinished() {
        PoseSelector selector = assets.material.getPoseSelector();
        return selector != null && selector.isFinished(world.getClock());
    }

    /**
     * Shows the node's sprites in a palette variant.
     *
     * @param variantName empty for the sprites' own colors; {@code Blue+Pale} applies two variants in order
     * @throws InvalidRequestException if none of the node's sprites has the variant
     */
    public void setVariant(String variantName) {
        if (variantName.equals(appearance.getForcedVariant())) {
            return;
        }
        if (!variantName.isEmpty() && !hasVariant(variantName)) {
            throw new InvalidRequestException("node \"" + getName() + "\" has no variant \"" + variantName + "\"");
        }
        markDynamic();
        appearance.setForcedVariant(variantName);
    }

    /** Returns whether one of the node's sprites has a variant of that name, or each variant of {@code Blue+Pale}. */
    public boolean hasVariant(String variantName) {
        return Stream.concat(Stream.of(assets.material), assets.materials.stream())
                .anyMatch(material -> material.hasSprite()
                        && material.getAsset()
                                .getSprite()
                                .colorScheme()
                                .findUnknownVariant(variantName)
                                .isEmpty());
    }

    /**
     * Shows the node's own sprite in an outfit, as {@link #set} does. Does nothing if that outfit is already set.
     *
     * @param outfitName empty for the sprite's visible layers
     * @throws InvalidRequestException if the sprite has no such outfit
     */
    public void setOutfit(String outfitName) {
        if (!outfitName.isEmpty() && !hasOutfit(outfitName)) {
            throw new InvalidRequestException("node \"" + getName() + "\" has no outfit \"" + outfitName + "\"");
        }
        if (!outfitName.equals(node.get(SourceProperties.OUTFIT))) {
            set(SourceProperties.OUTFIT, outfitName);
        }
    }

    /** Returns whether the node's own sprite has an outfit of that name. */
    public boolean hasOutfit(String outfitName) {
        return assets.material.hasSprite()
                && Outfits.findOutfit(assets.material.getAsset().getSprite(), outfitName)
                        .isPresent();
    }

    /** Returns how to draw the node: as a stack if its sprite is marked as one, and as a billboard if it has an error. */
    public NodeType getDrawType() {
        return assets.drawType;
    }

    /** Returns whether the node is visible, is in the active mood and has something to draw. */
    public boolean isDrawn() {
        return visible && isInMood && assets.hasContent;
    }

    /** Returns whether its transform, visibility or variant may change without a change of {@link SceneWorld#getStaticVersion}. */
    public boolean isDynamic() {
        return dynamic;
    }

    /** Returns a number that changes whenever the node's definition or one of its assets does. */
    public int getVersion() {
        return version;
    }

    /** At equal depth, the node with the larger number is drawn over the other. */
    public int getDrawOrder() {
        return drawOrder;
    }

    /** Returns a box around what the node draws, in its own coordinates. */
    public Bounds getBounds() {
        return shape.bounds;
    }

    /** Returns the texels from the left edge of the image or slice to the point that is at the node's position. */
    public double getAnchorX() {
        return shape.anchorX;
    }

    /** Returns the same distance from the top edge. */
    public double getAnchorY() {
        return shape.anchorY;
    }

    /** Returns the current frame of a billboard or backdrop, in the facing that a camera at {@code cameraYaw} sees. */
    public Billboard getBillboard(double cameraYaw) {
        PoseSelector selector = assets.material.getPoseSelector();
        boolean mirrored = node.get(NodeProperties.MIRRORED);
        if (selector != null && node.type() == NodeType.BILLBOARD && node.get(NodeProperties.FACINGS)) {
            // A fixed billboard is a flat cutout, which shows its front whatever its yaw.
            selector.selectFacing(shape.rotates ? 0 : getYaw() - cameraYaw, hasTurned);
            mirrored ^= selector.isMirrored();
        }
        return assets.material
                .getImage()
                .getBillboard(
                        (int) shape.anchorX, (int) shape.anchorY, mirrored, node.get(NodeProperties.QUARTER_TURNS));
    }

    /** Returns the node's own source. */
    public MaterialInstance getMaterial() {
        return assets.material;
    }

    /** Returns the named materials; for a mesh, one for each of {@link MeshAsset#getMaterials}, in that order. */
    public List<MaterialInstance> getMaterials() {
        return assets.materials;
    }

    public @Nullable MaterialInstance findMaterial(String name) {
        for (int index = 0; index < assets.materials.size(); index++) {
            if (assets.materials.get(index).get(MaterialProperties.NAME).equals(name)) {
                return assets.materials.get(index);
            }
        }
        return null;
    }

    /** Returns the cells of a node that is drawn as a tile map. */
    public TileMapCells getTileMap() {
        return Objects.requireNonNull(assets.tileMap, "tileMap");
    }

    /** Returns the triangles of a node that is drawn as a mesh, with {@link NodeProperties#FIT_SIZE} applied. */
    public MeshAsset getMesh() {
        return Objects.requireNonNull(assets.mesh, "mesh");
    }

    /** Applies the scene's current node, and any change to the assets. */
    void synchronize(SceneNode newSceneNode, boolean forcesReload) {
        if (!newSceneNode.equals(sceneNode)) {
            sceneNode = newSceneNode;
            replaceNode(newSceneNode);
        } else if (forcesReload || assets.isOutdated()) {
            replaceNode(node);
        }
        updateMood();
    }

    SceneNode getSceneNode() {
        return sceneNode;
    }

    void setPath(@Nullable PathCurve newPath) {
        follower.path = newPath;
    }

    void initializeAsDynamic(int newDrawOrder) {
        dynamic = true;
        drawOrder = newDrawOrder;
    }

    void setDrawOrder(int newDrawOrder) {
        drawOrder = newDrawOrder;
    }

    /** @param pathSample a scratch array of four values */
    void update(PlayerInput input, double seconds, double[] pathSample) {
        SceneClock clock = world.getClock();
        boolean isControlled =
                node.get(NodeProperties.CONTROLLER) != NodeProperties.Controller.NONE && visible && isInMood;
        boolean isBodyActive = body != null && body.isActive();
        if (isControlled && !wasMovedByGame && (input.isMoving() || input.jump() || isBodyActive)) {
            startBody().applyInput(input, seconds);
        } else if (isBodyActive && !wasMovedByGame && visible) {
            startBody().move(0, seconds, false);
        }
        wasMovedByGame = false;
        yawOffset = isOnPath()
                ? node.get(NodeProperties.PATH_YAW)
                : isControlled ? -input.right() * node.get(NodeProperties.LEAN) : 0;
        MovementState newState = body == null ? MovementState.IDLE : body.getState();
        ViewType view = world.getCamera().getView();
        follower.advance(this, view, clock, pathSample);
        if (isOnPath()) {
            newState = (view == ViewType.TERRAIN || view == ViewType.MODE7) && isControlled
                    ? MovementState.IDLE
                    : MovementState.WALK;
        }
        // On a path, the frame depends on the time alone, so that a still image and a loop are reproducible.
        appearance.setState(newState, isOnPath() ? -node.get(NodeProperties.TIME_OFFSET) : clock.getTime());
        if (node.has(NodeProperties.MOTION) && isInMood) {
            motion.sample(node.get(NodeProperties.MOTION), clock, node.get(NodeProperties.TIME_OFFSET));
            collider.updateRotation();
        }
    }

    /** Returns whether the node follows its path, which it leaves when it is moved or steered. */
    public boolean isOnPath() {
        return follower.isFollowing();
    }

    /** Returns the curve that {@link NodeProperties#PATH} names, as the same object until a static node changes. */
    public @Nullable PathCurve getPath() {
        return follower.path;
    }

    /** Returns the distance along the path, while the node follows it or is driven in the road view. */
    public double getPathDistance() {
        return follower.distance;
    }

    /** Returns the distance to the right of the path, while the node is driven in the road view. */
    public double getPathOffset() {
        return follower.offset;
    }

    void setPathPosition(double distance, double offset) {
        follower.distance = distance;
        follower.offset = offset;
    }

    void moveTo(double newX, double newY, double newZ) {
        x = newX;
        y = newY;
        z = newZ;
    }

    double getBaseX() {
        return x;
    }

    double getBaseY() {
        return y;
    }

    double getBaseZ() {
        return z;
    }

    /** Returns the y of the ground under the node, which a jump does not change. */
    public double getFloorHeight() {
        return body == null ? getY() : body.getFloorHeight();
    }

    NodeCollider getCollider() {
        return collider;
    }

    NodeShape getShape() {
        return shape;
    }

    /** Billboards and stacks are obstacles that stand on the ground, and are not part of it. */
    boolean isGround() {
        return assets.drawType != NodeType.BILLBOARD && assets.drawType != NodeType.STACK;
    }

    boolean isSolid() {
        return hasCollider() && node.get(NodeProperties.SOLID);
    }

    boolean hasCollider() {
        return isDrawn() && node.type().getSchema().contains(NodeProperties.SOLID);
    }

    private NodeBody startBody() {
        leavePath();
        if (body == null) {
            body = new NodeBody(world, this);
        }
        return body;
    }

    private void leavePath() {
        markDynamic();
        follower.isDetached = true;
    }

    private void markDynamic() {
        if (!dynamic) {
            dynamic = true;
            world.invalidateNodes();
        }
    }

    private void replaceNode(SceneNode newNode) {
        SceneNode previousNode = node;
        PoseSelector previousSelector = assets.material.getPoseSelector();
        node = newNode;
        assets = new NodeAssets(world, newNode);
        shape = new NodeShape(newNode, assets, world.getTexelsPerUnit());
        PoseSelector selector = assets.material.getPoseSelector();
        if (selector != null && previousSelector != null && newNode.get(NodeProperties.FACINGS)) {
            selector.copyMirroring(previousSelector);
        }
        version++;
        applyProperties(previousNode);
    }

    /** Overwrites the runtime values whose properties differ from those of {@code previousNode}; all of them if it is null. */
    private void applyProperties(@Nullable SceneNode previousNode) {
        for (Parameter<?> property : List.of(
                NodeProperties.POSITION,
                NodeProperties.PATH,
                NodeProperties.PATH_SPEED,
                NodeProperties.YAW,
                NodeProperties.VISIBLE,
                NodeProperties.MOTION)) {
            if (previousNode == null || !previousNode.get(property).equals(node.get(property))) {
                applyProperty(property);
            }
        }
        scale = node.get(NodeProperties.SCALE);
        collider.updateRadius();
        dynamic |= node.has(NodeProperties.MOTION)
                || !node.get(NodeProperties.PATH).isEmpty()
                || node.get(NodeProperties.CONTROLLER) != NodeProperties.Controller.NONE;
        updateMood();
        collider.updateRotation();
        appearance.applyToMaterials();
    }

    private void applyProperty(Parameter<?> property) {
        if (property.equals(NodeProperties.VISIBLE)) {
            visible = node.get(NodeProperties.VISIBLE);
        } else if (property.equals(NodeProperties.YAW)) {
            yaw = node.get(NodeProperties.YAW);
            hasTurned = yaw != 0;
            collider.updateRotation();
        } else if (property.equals(NodeProperties.MOTION)) {
            motion.sample(NodeProperties.MOTION.defaultValue(), world.getClock(), 0);
        } else {
            Vector3 position = node.get(NodeProperties.POSITION);
            moveTo(position.x(), position.y(), position.z());
            body = null;
            follower.isDetached = false;
        }
    }

    private void updateMood() {
        List<String> moods = node.get(NodeProperties.MOODS);
        isInMood = moods.isEmpty() || moods.contains(world.getScene().get(SceneProperties.MOOD));
    }
}
