lesson-checkers-step = Der Schritt
lesson-checkers-step-1-task = Rot will in die obere Zacke. Tippe auf die rote Murmel, um zu sehen, wohin sie kann, und dann auf ein Loch weiter oben.
lesson-checkers-step-1-otherwise = Eine Murmel darf in jede Richtung gehen, aber dieses Loch liegt nicht weiter oben.
lesson-checkers-step-1-done = Das ist ein Schritt: ein Loch weit, in eine von sechs Richtungen.

lesson-checkers-hop = Der Sprung
lesson-checkers-hop-1-task = Eine Murmel kann über ihre Nachbarin springen, in das freie Loch direkt dahinter. Spring mit der markierten Murmel.
lesson-checkers-hop-1-wrong-1 = Das ist ein Sprung, aber rückwärts. Nimm die untere Murmel.
lesson-checkers-hop-1-otherwise = Das war ein Schritt. Ein Sprung geht über die andere Murmel.
lesson-checkers-hop-1-done = Ein Sprung bringt dich doppelt so weit wie ein Schritt.
lesson-checkers-hop-2-task = Die Farbe ist egal. Spring über die blaue Murmel.
lesson-checkers-hop-2-otherwise = Das war ein Schritt. Lande im Loch direkt hinter der blauen Murmel.
lesson-checkers-hop-2-done = Blau bleibt stehen: Geschlagen wird nie.

lesson-checkers-chain = Die Kette
lesson-checkers-chain-1-task = Nach einem Sprung darfst du weiterspringen und dabei abbiegen. Spring mit der markierten Murmel in einem Zug über alle drei.
lesson-checkers-chain-1-wrong-1 = Das ist einer von drei Sprüngen. Tippe auf das entfernteste leuchtende Loch.
lesson-checkers-chain-1-wrong-2 = Das sind zwei von drei Sprüngen. Tippe auf das entfernteste leuchtende Loch.
lesson-checkers-chain-1-otherwise = Wähle die markierte Murmel und dann das entfernteste leuchtende Loch.
lesson-checkers-chain-1-done = Du wählst nur das Ende der Kette. Den Weg findet die Murmel selbst.

lesson-checkers-stopping-midway = Unterwegs anhalten
lesson-checkers-stopping-midway-1-task = Eine Kette darf nach jedem Sprung enden. Diese hier führt zuletzt wieder zurück, also halte an der höchsten Stelle an.
lesson-checkers-stopping-midway-1-wrong-1 = Ein Sprung zu viel: Der letzte ging wieder nach unten.
lesson-checkers-stopping-midway-1-wrong-2 = Der nächste Sprung führt noch höher.
lesson-checkers-stopping-midway-1-otherwise = Wähle die markierte Murmel und dann das oberste leuchtende Loch.
lesson-checkers-stopping-midway-1-done = Die längste Kette ist nicht immer die beste.

lesson-checkers-winning-past-a-parked-marble = Sieg trotz geparkter Murmel
lesson-checkers-winning-past-a-parked-marble-1-task = Du gewinnst, wenn deine Zielzacke voll ist, auch wenn eine blaue Murmel darin parkt. Fülle das letzte Loch.
lesson-checkers-winning-past-a-parked-marble-1-otherwise = In der Zacke ist noch ein Loch frei. Hol die Murmel herein, die draußen steht.
lesson-checkers-winning-past-a-parked-marble-1-done = Rot gewinnt. Niemand kann dich aussperren, indem er einfach stehen bleibt.

lesson-checkers-build-a-ladder = Bau eine Leiter
lesson-checkers-build-a-ladder-1-task = Murmeln mit je einem Loch Abstand bilden eine Leiter. Eine Sprosse tanzt aus der Reihe: Zieh sie in das markierte Loch.
lesson-checkers-build-a-ladder-1-otherwise = Für ihren zweiten Sprung braucht die unterste Murmel eine Sprosse im markierten Loch.
lesson-checkers-build-a-ladder-1-done = Dieser Schritt allein hat nichts gebracht. Aber sieh, was jetzt geht.
lesson-checkers-build-a-ladder-2-task = Klettere mit der untersten Murmel die Leiter hinauf.
lesson-checkers-build-a-ladder-2-otherwise = Die unterste Murmel kann dreimal springen.
lesson-checkers-build-a-ladder-2-done = Sechs Schritte in einem Zug, und die Leiter steht noch für die nächste Murmel.

lesson-checkers-borrow-rungs = Leih dir Sprossen
lesson-checkers-borrow-rungs-1-task = Die Leiter von Blau trägt auch dich. Finde deine längste Kette.
lesson-checkers-borrow-rungs-1-done = Die Hälfte deiner Leitern bauen deine Gegner.

lesson-checkers-look-before-you-land = Erst schauen, dann landen
lesson-checkers-look-before-you-land-1-task = In einem der markierten Löcher wäre deine Murmel eine Sprosse für Blau. Zieh in das andere.
lesson-checkers-look-before-you-land-1-wrong-1 = Jetzt springt die oberste blaue Murmel über ihre Nachbarin und dann über deine: zwei Sprünge statt einem.
lesson-checkers-look-before-you-land-1-otherwise = Geh einen Schritt vor, in eines der markierten Löcher.
lesson-checkers-look-before-you-land-1-done = Schau vor dem Landen, welchen Weg du der nächsten Farbe öffnest.

lesson-checkers-bring-the-stragglers = Hol die Nachzügler
lesson-checkers-bring-the-stragglers-1-task = Das Rennen endet, wenn deine letzte Murmel ankommt, nicht deine erste. Bring die letzte so weit nach vorn, wie es geht.
lesson-checkers-bring-the-stragglers-1-wrong-1 = Die richtige Murmel, aber sie kann springen.
lesson-checkers-bring-the-stragglers-1-otherwise = Die unterste Murmel ist die letzte. Bleibt sie allein, hat sie nichts zum Überspringen und muss laufen.
lesson-checkers-bring-the-stragglers-1-done = Halte die letzten beisammen, damit sie sich gegenseitig überspringen können.

lesson-checkers-fill-from-the-tip = Zuerst die Spitze füllen
lesson-checkers-fill-from-the-tip-1-task = Zieh tief in die Zielzacke, damit spätere Murmeln vorn noch Platz finden. Bring die markierte Murmel in die Spitze.
lesson-checkers-fill-from-the-tip-1-wrong-1 = Sie ist im Ziel, aber mit noch einem Sprung erreicht sie die Spitze.
lesson-checkers-fill-from-the-tip-1-otherwise = Zwei Sprünge bringen die markierte Murmel ins alleroberste Loch.
lesson-checkers-fill-from-the-tip-1-done = Bleibt die Spitze leer, kostet das am Ende mehrere Züge.

lesson-checkers-long-hops = Hausregel: Weitsprünge
lesson-checkers-long-hops-1-task = In manchen Familien darf ein Sprung auch über freie Löcher gehen. Spring über die blaue Murmel und lande so weit dahinter, wie du davor startest.
lesson-checkers-long-hops-1-otherwise = Das war ein Schritt. Blau ist zwei Löcher entfernt, also lande zwei Löcher dahinter.
lesson-checkers-long-hops-1-done = Alle anderen Löcher auf dem Weg müssen frei sein.
lesson-checkers-long-hops-2-task = In einer Kette darfst du weite und kurze Sprünge mischen. Nutze alle drei blauen Murmeln.
lesson-checkers-long-hops-2-otherwise = Nur zu: ein weiter Sprung, ein kurzer und wieder ein weiter.
lesson-checkers-long-hops-2-done = Zehn Schritte in einem Zug. Du findest die Regel bei einer neuen Partie unter „Hausregeln“.

lesson-checkers-teams = Hausregel: Teams
lesson-checkers-teams-1-task = Als Team gewinnen Rot und Blau nur gemeinsam. Zieh in das markierte Loch, das deinem Partner eine längere Kette schenkt.
lesson-checkers-teams-1-wrong-1 = Dort kann Blau nicht über dich springen. Probier das andere markierte Loch.
lesson-checkers-teams-1-otherwise = Geh einen Schritt vor, in eines der markierten Löcher.
lesson-checkers-teams-1-done = Was du einem Gegner nicht gönnst, schenkst du deinem Partner.
lesson-checkers-teams-2-task = Die Murmel deines Partners hilft nicht, deine Zacke zu füllen. Zieh die markierte Murmel tiefer hinein und lass Blau einen Ausweg.
lesson-checkers-teams-2-wrong-1 = Jetzt ist Blau eingesperrt, und ihr werdet beide nicht fertig.
lesson-checkers-teams-2-otherwise = Zieh die markierte Murmel eine Reihe nach oben.
lesson-checkers-teams-2-done = Blau kann noch hinausspringen. Ist eine Farbe fertig, bleiben ihre Murmeln als Sprossen für die anderen stehen.

lesson-chess-directions-and-the-king = Die Richtungen und der König
lesson-chess-directions-and-the-king-1-task = Ein Feld grenzt an sechs andere. Zwei liegen genau darüber und darunter: Das ist senkrecht. Tippe auf deinen König und dann auf das Feld über ihm.
lesson-chess-directions-and-the-king-1-otherwise = Genau über 19 liegt 20.
lesson-chess-directions-and-the-king-1-done = Der König zieht ein Feld weit, in jede der sechs Richtungen.
lesson-chess-directions-and-the-king-2-task = Die anderen vier sind die Diagonalen. Waagerecht geht es nicht. Zieh den König diagonal.
lesson-chess-directions-and-the-king-2-otherwise = Das war senkrecht. Diagonal geht es von 19 nach 13, 14, 24 und 25.
lesson-chess-directions-and-the-king-2-done = Anders als im normalen Schach haben diagonale Felder eine gemeinsame Kante.

lesson-chess-the-rook = Der Turm
lesson-chess-the-rook-1-task = Der Turm zieht nach oben und unten, sonst nirgendwohin. Schlag den Springer.
lesson-chess-the-rook-1-otherwise = Zieh den Turm ganz hinauf bis zum Springer auf 20.
lesson-chess-the-rook-1-done = Du schlägst, indem du auf das Feld einer gegnerischen Figur ziehst.
lesson-chess-the-rook-2-task = Ein Turm verlässt nie seine Linie, also ist der Läufer neben ihm sicher. Schlag, was du kannst.
lesson-chess-the-rook-2-otherwise = Nur der Springer auf 21 steht auf der Linie des Turms.
lesson-chess-the-rook-2-done = Mit nur einer Linie ist der Turm viel schwächer als im normalen Schach.

lesson-chess-the-bishop = Der Läufer
lesson-chess-the-bishop-1-task = Der Läufer zieht auf den vier Diagonalen. Schlag den Turm.
lesson-chess-the-bishop-1-otherwise = Folge der Diagonale von 6 durch die Mitte nach 32.
lesson-chess-the-bishop-1-done = Er durchquert den ganzen Stern in einem Zug.
lesson-chess-the-bishop-2-task = Gerade nach oben kann er nicht, und doch erreicht er das markierte Feld in zwei Zügen. Mach den ersten.
lesson-chess-the-bishop-2-otherwise = Von dort führt keine Diagonale nach 20. Probier ein Feld, das an 20 grenzt.
lesson-chess-the-bishop-2-done = Noch ein Schritt diagonal, und er steht auf 20. Dieser Läufer ist an keine Feldfarbe gebunden.

lesson-chess-the-queen = Die Dame
lesson-chess-the-queen-1-task = Die Dame zieht in alle sechs Richtungen. Schlag den Turm.
lesson-chess-the-queen-1-otherwise = Der Turm auf 30 steht zwei Felder entfernt, diagonal nach rechts unten.
lesson-chess-the-queen-1-done = Sie ist Turm und Läufer in einem und deine stärkste Figur.

lesson-chess-the-knight = Der Springer
lesson-chess-the-knight-1-task = Der Springer zieht zwei Felder in eine Richtung und mit leichtem Knick noch eins weiter, über alles hinweg. Schlag den Läufer.
lesson-chess-the-knight-1-otherwise = Zwei Felder nach oben und eins nach rechts: So kommt der Springer nach 27.
lesson-chess-the-knight-1-done = Von der Mitte aus erreicht er zwölf Felder, sogar über die Kerben des Sterns hinweg.

lesson-chess-pawns-and-limping-pawns = Bauern und hinkende Bauern
lesson-chess-pawns-and-limping-pawns-1-task = Ein Bauer zieht ein Feld nach oben, in seinem ersten Zug auch zwei. Zieh ihn zwei Felder vor.
lesson-chess-pawns-and-limping-pawns-1-otherwise = Von seinem Startfeld kann dieser Bauer gleich nach 20 ziehen.
lesson-chess-pawns-and-limping-pawns-1-done = Schlagen im Vorübergehen (en passant) gibt es nicht.
lesson-chess-pawns-and-limping-pawns-2-task = Ein Bauer schlägt ein Feld schräg nach oben. Schlag den Turm.
lesson-chess-pawns-and-limping-pawns-2-otherwise = Der Turm auf 18 steht schräg über dem Bauern.
lesson-chess-pawns-and-limping-pawns-2-done = Ein Bauer, der geschlagen hat, hinkt und trägt ein oranges Band.
lesson-chess-pawns-and-limping-pawns-3-task = Er steht auf einem Startfeld, aber ein hinkender Bauer hat keinen Doppelschritt. Zieh ihn nach oben.
lesson-chess-pawns-and-limping-pawns-3-otherwise = Zieh den Bauern mit dem Band.
lesson-chess-pawns-and-limping-pawns-3-done = Von jetzt an geht es Feld für Feld.

lesson-chess-dead-pawns = Tote Bauern
lesson-chess-dead-pawns-1-task = Auf den vier markierten Feldern mit dem Kreuz kann ein Bauer nie wieder ziehen. Schlag einen Turm, aber so, dass dein Bauer am Leben bleibt.
lesson-chess-dead-pawns-1-wrong-1 = Jetzt ist er ein toter Bauer: Er kann nicht ziehen, schlagen oder Schach geben.
lesson-chess-dead-pawns-1-otherwise = Der Bauer kann jeden der beiden Türme schlagen. Wähle einen.
lesson-chess-dead-pawns-1-done = Die anderen Figuren nutzen die Flügel ganz normal.

lesson-chess-promotion = Die Umwandlung
lesson-chess-promotion-1-task = Erreicht ein Bauer das Ende seiner Linie, wird er umgewandelt. Hol dir eine Dame.
lesson-chess-promotion-1-otherwise = Zieh den Bauern nach 21 und wähle die Dame.
lesson-chess-promotion-1-done = Auf der mittleren Linie ist der Weg am kürzesten.
lesson-chess-promotion-2-task = Nicht immer ist die Dame die beste Wahl. Wandle um und setz matt.
lesson-chess-promotion-2-done = Nur ein Springer erreicht den König über die Kerbe hinweg.

lesson-chess-placing-your-pieces = Die Figuren aufstellen
lesson-chess-placing-your-pieces-1-task = Zu Beginn einer Partie wird abwechselnd aufgestellt. Du hast Schwarz. Der weiße Springer wird nach 24 springen und 21 angreifen, also stell deinen König mit Bedacht auf.
lesson-chess-placing-your-pieces-1-wrong-1 = Der Springer springt nach 24, und deine eigenen Figuren versperren dem König den Weg: matt im ersten Zug.
lesson-chess-placing-your-pieces-1-wrong-2 = So bleibt deinem König nur 21, und dort setzt ihn der Springer sofort matt.
lesson-chess-placing-your-pieces-1-done = Bevor du deinen König aufstellst, schau, wo ihm der gegnerische Springer Schach geben kann.

lesson-chess-stalemate = Das Patt
lesson-chess-stalemate-1-task = Wer nicht ziehen kann und nicht im Schach steht, ist patt: Die Partie endet remis. Dem schwarzen König bleibt nur das markierte Feld. Setz ihn matt, nicht patt.
lesson-chess-stalemate-1-done = Schach, und kein Feld mehr frei: Das ist matt.

lesson-chess-mating-a-lone-king = Den blanken König mattsetzen
lesson-chess-mating-a-lone-king-1-task = Ein König in der Ecke hat nur zwei Felder. Zieh deinen König auf das markierte Feld, um ihm eins zu nehmen. Setz dann mit der Dame matt.
lesson-chess-mating-a-lone-king-1-done = Dein König nimmt ihm ein Feld, und die Dame erledigt den Rest.
lesson-chess-mating-a-lone-king-2-task = Auf diesem Brett kann jede einzelne Figur mattsetzen. Zieh deinen König zur Seite, damit dein Turm freie Bahn hat.
lesson-chess-mating-a-lone-king-2-done = Der Turm gibt Schach, und der König bewacht den Ausweg.
lesson-chess-mating-a-lone-king-3-task = Sogar ein einzelner Springer schafft das. Setz in einem Zug matt.
lesson-chess-mating-a-lone-king-3-done = Eine einzige Figur genügt, also spiel weiter.

lesson-chess-what-the-pieces-are-worth = Der Wert der Figuren
lesson-chess-what-the-pieces-are-worth-1-task = Ein Bauer zählt 1, ein Turm nur 2, ein Läufer oder Springer etwa 3½ und die Dame 8. Schlag die wertvollere Figur.
lesson-chess-what-the-pieces-are-worth-1-wrong-1 = Ein Turm verlässt nie seine Linie, deshalb ist er die schwächste Figur.
lesson-chess-what-the-pieces-are-worth-1-done = Der Springer ist mehr wert als der Turm.
lesson-chess-what-the-pieces-are-worth-2-task = Schau vor dem Schlagen, wer zurückschlagen kann. Schlag, was nicht gedeckt ist.
lesson-chess-what-the-pieces-are-worth-2-wrong-1 = Der König schlägt zurück, und eine Dame ist vier Türme wert.
lesson-chess-what-the-pieces-are-worth-2-done = Lieber einen Bauern gewinnen als die Dame für einen Turm hergeben.

lesson-chess-the-fork = Die Gabel
lesson-chess-the-fork-1-task = Eine Gabel greift zwei Figuren zugleich an. Finde das Feld, von dem aus dein Springer König und Dame angreift.
lesson-chess-the-fork-1-otherwise = Die Brettmitte ist von beiden einen Springerzug entfernt.
lesson-chess-the-fork-1-done = Der König muss ziehen, und dann schlägt der Springer die Dame.
lesson-chess-the-fork-2-task = Sogar einem Bauern gelingt eine Gabel. Greif mit ihm beide Figuren an.
lesson-chess-the-fork-2-otherwise = Ein Bauer greift die beiden Felder schräg vor sich an.
lesson-chess-the-fork-2-done = Nur eine von beiden kann fliehen.

lesson-chess-the-pin = Die Fesselung
lesson-chess-the-pin-1-task = Der Springer steht zwischen deinem Turm und seinem König und darf deshalb nicht ziehen: Er ist gefesselt. Greif ihn mit deinem Bauern an.
lesson-chess-the-pin-1-otherwise = Von 25 aus greift der Bauer den Springer an.
lesson-chess-the-pin-1-done = Der Springer kann nicht weg, und ein Bauer wird ihn schlagen.
lesson-chess-the-pin-2-task = Eine gefesselte Figur deckt nichts. Der Springer deckt den Turm nur scheinbar. Schlag den Turm mit deinem Läufer.
lesson-chess-the-pin-2-wrong-1 = Das gewinnt den Springer, aber hier geht es um den Turm.
lesson-chess-the-pin-2-done = Der Springer darf nicht zurückschlagen, sonst stünde sein König im Schach.

lesson-chess-getting-a-pawn-through = Einen Bauern durchbringen
lesson-chess-getting-a-pawn-through-1-task = Der Turm blockiert deinen Bauern. Aber ein Bauer wird auch beim Schlagen umgewandelt. Hol dir eine Dame.
lesson-chess-getting-a-pawn-through-1-otherwise = Schlag den Springer auf der letzten Reihe und wähle die Dame.
lesson-chess-getting-a-pawn-through-1-done = Das bringt dir einen Springer und eine Dame auf einmal.

lesson-chess-saving-a-draw = Ein Remis retten
lesson-chess-saving-a-draw-1-task = Der schwarze Bauer will nach 11. Kannst du ihn schlagen oder blockieren, endet die Partie remis. Nur ein Zug kommt noch rechtzeitig.
lesson-chess-saving-a-draw-1-otherwise = Bring deinen König neben Feld 11, wo der Bauer umgewandelt würde.
lesson-chess-saving-a-draw-1-done = Dein König bewacht Feld 11, also kommt der Bauer nie durch.
