package inkstack.generate.world;

/** Decals for ground details, wall decorations and props. */
final class DecorationPatterns {
    // Ground decals: the primary material is the ground.
    static final DecalPattern STONES = DecalPattern.of(".443..... 44332.... 33322.43. -222-.32- .---..--.");
    static final DecalPattern FLOWERS = DecalPattern.of(".3...... 3+3...3. .3...3+3 .-....3. --....-.");
    static final DecalPattern CRACK = DecalPattern.of("--..... +-=.... .+==--. ..-++=- .-+..++");
    static final DecalPattern BUSH = DecalPattern.of("""
            ....11111..... ..113443311... .13444333321.. .13443334321.. 1333333443221. 1344323333221- \
            1343322332221- 1333233222211- .12223322211-- .11222222111-. ..111111111--. ....-------...""");
    static final DecalPattern BOULDER = DecalPattern.of("""
            ...1111.... ..144431... .14443321.. 1443333221. 1333332221- 1233222221- .11111111-- ..--------.""");
    static final DecalPattern STAIRS = DecalPattern.of("""
            ++++++++++++++ +############- +44##########- +33#33#######- +33#22#22####- +33#22#11#11#- \
            +33#22#11#11#- +33#22#11#11#- +33#22#11#11#- +33#22#11#11#- +33#22#11#11#- +33#22#11#11#- +22#11#11####- --------------""");

    // Wall decals.
    static final DecalPattern TORCH = DecalPattern.of("""
            ...3.. ..33.. ..343. .3443. .3553. ..44.. .####. ..##.. ..##.. ..#=.. ...=..""");
    static final DecalPattern BANNER = DecalPattern.of("""
            ########## .22222222. .33333332= .333**332= .33****32= .33****32= .333**332= .33333332= .33333332= .333==332= .33=..=32= .3=....=2=""");
    static final DecalPattern GRATE =
            DecalPattern.of("..++++++.. .+######+. +#-##-##-+ +#o##o##o+ +#o##o##o+ +#o##o##o+ ++++++++++ ==========");
    static final DecalPattern VEIN =
            DecalPattern.of(".54...... 5432..... .32=...4. ..=...432 ......32= ..43...=. ..32=....");

    // Free-standing props, with two materials of their own.
    static final DecalPattern CHEST = DecalPattern.of("""
            ..##########.. .#+4++++++4+#. #oo4oooooo4oo# #oo3oooooo3oo# #--3--44--3--# ######43###### \
            #oo3oo32oo3oo# #oo3oooooo3oo# #--2------2--# .############.""");
    static final DecalPattern BARREL = DecalPattern.of("""
            ...######... ..#++++++#.. .#+oooooo+#. .#-++++++-#. #3433333322# #o+o-oo-o--# #o+o-oo-o--# \
            #o+o-oo-o--# #3433333322# .#oo-oo---#. .#--=--=-=#. ..########..""");
    static final DecalPattern POT = DecalPattern.of("""
            ..######.. .#++++++#. .#+====o#. ..#oooo#.. .#+o----#. #+*oooo--# #34333322# #o+oooo--# .#oooo--#. ..######..""");
    static final DecalPattern SKULL =
            DecalPattern.of("..#####.. .#++++o#. #+++++oo# #+##+##o# #+##+##o# .#++#+o#. ..#+o+#.. ..#####..");
    static final DecalPattern CRYSTALS = DecalPattern.of("""
            .....##...... ....#54#..... ....#432#.... ....#432#.##. .##.#432##54# #54##432#432# \
            #432#432#432# .#432432432#. .#43243243#.. ..#324322#... .#oo+ooo--#.. .##########..""");
    static final DecalPattern MUSHROOMS = DecalPattern.of("""
            ..#####...... .#45443#..... #4433533#.... #2333322#.... .##+o-##.###. ..#+o-#.#453# ..#+o-#.#322# ..#+o-#..#o#. ...###...###.""");

    private DecorationPatterns() {}
}
