lesson-checkers-step = El paso
lesson-checkers-step-1-task = El rojo corre hacia la punta de arriba. Toca la canica roja para ver adónde puede ir y luego toca un hoyo que esté más arriba.
lesson-checkers-step-1-otherwise = Una canica puede ir en cualquier dirección, pero ese hoyo no está más arriba.
lesson-checkers-step-1-done = Eso es un paso: un hoyo, en cualquiera de las seis direcciones.

lesson-checkers-hop = El salto
lesson-checkers-hop-1-task = Una canica puede saltar por encima de su vecina y caer en el hoyo vacío que hay justo detrás. Salta con la canica iluminada.
lesson-checkers-hop-1-wrong-1 = Es un salto, pero hacia atrás. Usa la canica de abajo.
lesson-checkers-hop-1-otherwise = Eso fue un paso. Un salto pasa por encima de la otra canica.
lesson-checkers-hop-1-done = Un salto avanza el doble que un paso.
lesson-checkers-hop-2-task = Sirve cualquier color. Salta por encima de la canica azul.
lesson-checkers-hop-2-otherwise = Eso fue un paso. Cae en el hoyo que hay justo detrás de la canica azul.
lesson-checkers-hop-2-done = La azul se queda donde está: nunca se captura nada.

lesson-checkers-chain = La cadena
lesson-checkers-chain-1-task = Tras un salto puedes dar otro y cambiar de dirección. Con la canica iluminada, salta sobre las otras tres en una sola jugada.
lesson-checkers-chain-1-wrong-1 = Diste solo uno de los tres saltos. Toca el hoyo brillante más lejano.
lesson-checkers-chain-1-wrong-2 = Diste dos de los tres saltos. Toca el hoyo brillante más lejano.
lesson-checkers-chain-1-otherwise = Elige la canica iluminada y luego el hoyo brillante más lejano.
lesson-checkers-chain-1-done = Tú solo marcas el final de la cadena. La canica encuentra el camino.

lesson-checkers-stopping-midway = Parar a medio camino
lesson-checkers-stopping-midway-1-task = Una cadena puede parar tras cualquier salto. Esta retrocede al final, así que detente en lo más alto.
lesson-checkers-stopping-midway-1-wrong-1 = Sobró un salto: el último volvió a bajar.
lesson-checkers-stopping-midway-1-wrong-2 = El siguiente salto todavía sube.
lesson-checkers-stopping-midway-1-otherwise = Elige la canica iluminada y luego el hoyo brillante más alto.
lesson-checkers-stopping-midway-1-done = La cadena más larga no siempre es la mejor.

lesson-checkers-winning-past-a-parked-marble = Ganar con una intrusa en la meta
lesson-checkers-winning-past-a-parked-marble-1-task = Ganas cuando se llena tu meta, la punta opuesta, aunque una canica azul se haya quedado en ella. Llena el último hoyo.
lesson-checkers-winning-past-a-parked-marble-1-otherwise = Aún queda un hoyo vacío en la meta. Mete la canica que está fuera.
lesson-checkers-winning-past-a-parked-marble-1-done = Gana el rojo. Nadie puede bloquearte quedándose en su punta.

lesson-checkers-build-a-ladder = Construye una escalera
lesson-checkers-build-a-ladder-1-task = Las canicas separadas por un hoyo forman una escalera. Un peldaño está fuera de lugar: muévelo un paso, al hoyo iluminado.
lesson-checkers-build-a-ladder-1-otherwise = Para su segundo salto, la canica de abajo necesita un peldaño en el hoyo iluminado.
lesson-checkers-build-a-ladder-1-done = Con ese paso no avanzaste nada. Ahora verás para qué sirvió.
lesson-checkers-build-a-ladder-2-task = Sube la escalera con la canica de abajo.
lesson-checkers-build-a-ladder-2-otherwise = La canica de abajo puede dar tres saltos.
lesson-checkers-build-a-ladder-2-done = Seis pasos en una jugada, y la escalera queda lista para la siguiente canica.

lesson-checkers-borrow-rungs = Usa peldaños ajenos
lesson-checkers-borrow-rungs-1-task = La escalera del azul también te sirve a ti. Encuentra tu cadena más larga.
lesson-checkers-borrow-rungs-1-done = Tus rivales construyen la mitad de tus escaleras.

lesson-checkers-look-before-you-land = Mira dónde caes
lesson-checkers-look-before-you-land-1-task = En uno de los hoyos iluminados, tu canica le serviría de peldaño al azul. Muévela un paso, al otro hoyo.
lesson-checkers-look-before-you-land-1-wrong-1 = Ahora la canica azul de arriba salta sobre su vecina y luego sobre la tuya: dos saltos en vez de uno.
lesson-checkers-look-before-you-land-1-otherwise = Avanza un paso, a uno de los hoyos iluminados.
lesson-checkers-look-before-you-land-1-done = Antes de mover, mira qué camino le abres al siguiente jugador.

lesson-checkers-bring-the-stragglers = Trae a las rezagadas
lesson-checkers-bring-the-stragglers-1-task = La carrera termina cuando llega tu última canica, no la primera. Adelanta la última todo lo que puedas.
lesson-checkers-bring-the-stragglers-1-wrong-1 = Es la canica correcta, pero puede saltar.
lesson-checkers-bring-the-stragglers-1-otherwise = La última es la de más abajo. Si se queda sola, no tendrá nada que saltar e irá paso a paso.
lesson-checkers-bring-the-stragglers-1-done = Mantén juntas a las últimas, para que se salten unas a otras.

lesson-checkers-fill-from-the-tip = Llena desde el fondo
lesson-checkers-fill-from-the-tip-1-task = Entra hasta el fondo de la meta, para que las demás canicas tengan espacio en la entrada. Lleva la canica iluminada al vértice.
lesson-checkers-fill-from-the-tip-1-wrong-1 = Ya está en la meta, pero con un salto más llega al vértice.
lesson-checkers-fill-from-the-tip-1-otherwise = Dos saltos llevan la canica iluminada al hoyo más alto de todos.
lesson-checkers-fill-from-the-tip-1-done = Dejar el vértice vacío cuesta varias jugadas al final.

lesson-checkers-long-hops = Regla casera: saltos largos
lesson-checkers-long-hops-1-task = En algunas familias, un salto puede cruzar hoyos vacíos. Salta sobre la canica azul y cae al otro lado, a la misma distancia de ella.
lesson-checkers-long-hops-1-otherwise = Eso fue un paso. La azul está a dos hoyos, así que cae dos hoyos detrás de ella.
lesson-checkers-long-hops-1-done = Todos los demás hoyos del camino deben estar vacíos.
lesson-checkers-long-hops-2-task = Una cadena puede mezclar saltos largos y cortos. Usa las tres canicas azules.
lesson-checkers-long-hops-2-otherwise = Sigue: un salto largo, uno corto y otro largo.
lesson-checkers-long-hops-2-done = Diez pasos en una jugada. Activa esta regla en «Reglas caseras» al crear una partida.

lesson-checkers-teams = Regla casera: equipos
lesson-checkers-teams-1-task = Por equipos, el rojo y el azul solo ganan juntos. Da un paso al hoyo iluminado que le dé a tu compañero una cadena más larga.
lesson-checkers-teams-1-wrong-1 = Ahí el azul no puede saltarte. Prueba el otro hoyo iluminado.
lesson-checkers-teams-1-otherwise = Avanza un paso, a uno de los hoyos iluminados.
lesson-checkers-teams-1-done = Lo que le negarías a un rival, se lo ofreces a un compañero.
lesson-checkers-teams-2-task = La canica de un compañero no ayuda a llenar tu meta. Lleva la canica iluminada más al fondo y déjale una salida al azul.
lesson-checkers-teams-2-wrong-1 = Ahora el azul está encerrado y ninguno de los dos puede terminar.
lesson-checkers-teams-2-otherwise = Sube una fila la canica iluminada.
lesson-checkers-teams-2-done = El azul aún puede salir saltando. Las canicas del color que termina quedan como peldaños para los demás.

lesson-chess-directions-and-the-king = Las direcciones y el rey
lesson-chess-directions-and-the-king-1-task = Una casilla toca otras seis. Dos están justo arriba y abajo: esa es la vertical. Toca tu rey y luego la casilla de arriba.
lesson-chess-directions-and-the-king-1-otherwise = Justo encima de la 19 está la 20.
lesson-chess-directions-and-the-king-1-done = El rey se mueve una casilla, en cualquiera de las seis direcciones.
lesson-chess-directions-and-the-king-2-task = Las otras cuatro son las diagonales. No hay izquierda ni derecha. Mueve el rey en diagonal.
lesson-chess-directions-and-the-king-2-otherwise = Eso fue en vertical. Las diagonales de la 19 son la 13, la 14, la 24 y la 25.
lesson-chess-directions-and-the-king-2-done = A diferencia del ajedrez clásico, las casillas en diagonal comparten un lado.

lesson-chess-the-rook = La torre
lesson-chess-the-rook-1-task = La torre sube y baja, y nada más. Captura el caballo.
lesson-chess-the-rook-1-otherwise = Sube la torre hasta el caballo de la casilla 20.
lesson-chess-the-rook-1-done = Para capturar, mueve tu pieza a la casilla de una pieza rival.
lesson-chess-the-rook-2-task = La torre nunca sale de su columna, así que el alfil de al lado está a salvo. Captura lo que puedas.
lesson-chess-the-rook-2-otherwise = En la columna de la torre solo está el caballo de la casilla 21.
lesson-chess-the-rook-2-done = Con una sola columna, la torre es mucho más débil que en el ajedrez clásico.

lesson-chess-the-bishop = El alfil
lesson-chess-the-bishop-1-task = El alfil se desliza por las cuatro diagonales. Captura la torre.
lesson-chess-the-bishop-1-otherwise = Sigue la diagonal de la casilla 6 a la 32, pasando por el centro.
lesson-chess-the-bishop-1-done = Cruza toda la estrella en una jugada.
lesson-chess-the-bishop-2-task = No puede subir en vertical, pero sí llegar a la casilla iluminada en dos jugadas. Haz la primera.
lesson-chess-the-bishop-2-otherwise = Desde ahí ninguna diagonal lleva a la 20. Prueba una casilla que la toque.
lesson-chess-the-bishop-2-done = Con otro paso en diagonal llega a la 20. Este alfil no está atado a ningún color.

lesson-chess-the-queen = La dama
lesson-chess-the-queen-1-task = La dama se desliza en las seis direcciones. Captura la torre.
lesson-chess-the-queen-1-otherwise = La torre de la 30 está a dos casillas, bajando por la diagonal hacia la derecha.
lesson-chess-the-queen-1-done = Es torre y alfil a la vez, y tu pieza más fuerte.

lesson-chess-the-knight = El caballo
lesson-chess-the-knight-1-task = El caballo va dos casillas en una dirección y una más con un leve giro, saltando lo que sea. Captura el alfil.
lesson-chess-the-knight-1-otherwise = Dos casillas hacia arriba y una a la derecha llevan el caballo a la 27.
lesson-chess-the-knight-1-done = Desde el centro alcanza doce casillas, incluso sobre los huecos entre las puntas.

lesson-chess-pawns-and-limping-pawns = Peones y peones cojos
lesson-chess-pawns-and-limping-pawns-1-task = El peón sube una casilla, o dos en su primera jugada. Avanza dos.
lesson-chess-pawns-and-limping-pawns-1-otherwise = Desde su casilla inicial, este peón puede ir directo a la 20.
lesson-chess-pawns-and-limping-pawns-1-done = No hay captura al paso.
lesson-chess-pawns-and-limping-pawns-2-task = El peón captura en diagonal, una casilla hacia arriba. Captura la torre.
lesson-chess-pawns-and-limping-pawns-2-otherwise = La torre de la casilla 18 está un paso más arriba que el peón, en diagonal.
lesson-chess-pawns-and-limping-pawns-2-done = Tras capturar, el peón queda cojo y lleva una cinta naranja.
lesson-chess-pawns-and-limping-pawns-3-task = Está en una casilla inicial, pero un peón cojo no tiene paso doble. Hazlo avanzar.
lesson-chess-pawns-and-limping-pawns-3-otherwise = Mueve el peón que lleva la cinta.
lesson-chess-pawns-and-limping-pawns-3-done = A partir de ahora, de casilla en casilla.

lesson-chess-dead-pawns = Peones muertos
lesson-chess-dead-pawns-1-task = En las cuatro casillas iluminadas, marcadas con una cruz, un peón ya no vuelve a moverse. Captura una torre sin que muera tu peón.
lesson-chess-dead-pawns-1-wrong-1 = Ahora es un peón muerto: no puede moverse, capturar ni dar jaque.
lesson-chess-dead-pawns-1-otherwise = El peón puede capturar cualquiera de las dos torres. Elige una.
lesson-chess-dead-pawns-1-done = Las demás piezas usan las alas libremente.

lesson-chess-promotion = La coronación
lesson-chess-promotion-1-task = El peón que llega al final de su columna corona: se convierte en otra pieza. Consigue una dama.
lesson-chess-promotion-1-otherwise = Lleva el peón a la casilla 21 y elige la dama.
lesson-chess-promotion-1-done = La columna central es el camino más corto.
lesson-chess-promotion-2-task = La dama no siempre es lo mejor. Corona y da jaque mate.
lesson-chess-promotion-2-done = Solo el caballo salta el hueco y alcanza al rey.

lesson-chess-placing-your-pieces = Coloca tus piezas
lesson-chess-placing-your-pieces-1-task = La partida empieza colocando las piezas por turnos. Llevas las negras. El caballo blanco saltará a la 24, desde donde daría jaque a un rey en la 21, así que coloca tu rey con cuidado.
lesson-chess-placing-your-pieces-1-wrong-1 = El caballo salta a la 24 y tus propias piezas dejan al rey sin salida: mate en la primera jugada.
lesson-chess-placing-your-pieces-1-wrong-2 = Así a tu rey solo le queda la 21, donde el caballo le da mate enseguida.
lesson-chess-placing-your-pieces-1-done = Antes de colocar tu rey, mira dónde puede darle jaque el caballo rival.

lesson-chess-stalemate = El rey ahogado
lesson-chess-stalemate-1-task = Si un jugador no puede mover y no está en jaque, son tablas. Al rey negro solo le queda la casilla iluminada. Dale mate, sin ahogarlo.
lesson-chess-stalemate-1-done = Jaque y ninguna casilla libre: eso es mate.

lesson-chess-mating-a-lone-king = Mate al rey solitario
lesson-chess-mating-a-lone-king-1-task = Un rey en una esquina solo tiene dos casillas. Lleva tu rey a la casilla iluminada para quitarle una. Luego da mate con la dama.
lesson-chess-mating-a-lone-king-1-done = Tu rey le quita una casilla y la dama hace el resto.
lesson-chess-mating-a-lone-king-2-task = En este tablero basta cualquier pieza para dar mate. Aparta tu rey del camino de la torre.
lesson-chess-mating-a-lone-king-2-done = La torre da jaque y el rey vigila la salida.
lesson-chess-mating-a-lone-king-3-task = Basta incluso un caballo. Da mate en una.
lesson-chess-mating-a-lone-king-3-done = Basta una sola pieza, así que sigue jugando.

lesson-chess-what-the-pieces-are-worth = El valor de las piezas
lesson-chess-what-the-pieces-are-worth-1-task = El peón vale 1; la torre, solo 2; el alfil y el caballo, unos 3½; y la dama, 8. Captura la pieza que valga más.
lesson-chess-what-the-pieces-are-worth-1-wrong-1 = La torre nunca sale de su columna, por eso es la pieza más débil.
lesson-chess-what-the-pieces-are-worth-1-done = El caballo vale más que la torre.
lesson-chess-what-the-pieces-are-worth-2-task = Antes de capturar, mira si el rival puede recapturar. Llévate la pieza que no está defendida.
lesson-chess-what-the-pieces-are-worth-2-wrong-1 = El rey recaptura, y una dama vale cuatro torres.
lesson-chess-what-the-pieces-are-worth-2-done = Mejor un peón gratis que una torre a cambio de la dama.

lesson-chess-the-fork = El ataque doble
lesson-chess-the-fork-1-task = Un ataque doble amenaza dos piezas a la vez. Busca la casilla desde la que tu caballo ataca al rey y a la dama.
lesson-chess-the-fork-1-otherwise = El centro del tablero está a un salto de caballo de los dos.
lesson-chess-the-fork-1-done = El rey tiene que moverse, y entonces el caballo captura la dama.
lesson-chess-the-fork-2-task = Hasta un peón puede hacer un ataque doble. Ataca con él las dos piezas.
lesson-chess-the-fork-2-otherwise = El peón ataca las dos casillas que tiene delante en diagonal.
lesson-chess-the-fork-2-done = Solo una de las dos puede escapar.

lesson-chess-the-pin = La clavada
lesson-chess-the-pin-1-task = El caballo está entre tu torre y su propio rey, así que no puede moverse: está clavado. Atácalo con tu peón.
lesson-chess-the-pin-1-otherwise = Desde la casilla 25, el peón ataca al caballo.
lesson-chess-the-pin-1-done = El caballo no puede huir, y un peón lo capturará.
lesson-chess-the-pin-2-task = Una pieza clavada no defiende nada. Parece que el caballo defiende la torre. Captura la torre con tu alfil.
lesson-chess-the-pin-2-wrong-1 = Así ganas el caballo, pero aquí el objetivo es la torre.
lesson-chess-the-pin-2-done = El caballo no puede recapturar, porque dejaría a su rey en jaque.

lesson-chess-getting-a-pawn-through = Abrirle paso a un peón
lesson-chess-getting-a-pawn-through-1-task = La torre bloquea tu peón. Pero un peón también puede coronar capturando. Consigue una dama.
lesson-chess-getting-a-pawn-through-1-otherwise = Captura el caballo de la última fila y elige la dama.
lesson-chess-getting-a-pawn-through-1-done = Así ganas un caballo y una dama a la vez.

lesson-chess-saving-a-draw = Salvarse con tablas
lesson-chess-saving-a-draw-1-task = El peón negro va hacia la casilla 11. Si logras capturarlo o bloquearlo, son tablas. Solo una jugada llega a tiempo.
lesson-chess-saving-a-draw-1-otherwise = Lleva tu rey junto a la casilla 11, donde coronaría el peón.
lesson-chess-saving-a-draw-1-done = Tu rey controla la 11, así que el peón nunca pasará.
