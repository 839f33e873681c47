lesson-checkers-step = ステップ
lesson-checkers-step-1-task = 赤のゴールは、いちばん上の陣地です。赤い駒をタップして行ける場所を確かめたら、上に近づく穴をタップしましょう。
lesson-checkers-step-1-otherwise = 駒はどの向きにも動けますが、その穴では上に近づきません。
lesson-checkers-step-1-done = これがステップです。6方向のどれかに1歩進みます。

lesson-checkers-hop = ジャンプ
lesson-checkers-hop-1-task = 駒はとなりの駒を飛び越えて、すぐ先の空いた穴に着地できます。光っている駒でジャンプしましょう。
lesson-checkers-hop-1-wrong-1 = ジャンプはできましたが、後ろ向きです。下の駒を使いましょう。
lesson-checkers-hop-1-otherwise = 今のはステップです。ジャンプでは、もう1つの駒を飛び越えます。
lesson-checkers-hop-1-done = ジャンプなら、ステップの2倍進めます。
lesson-checkers-hop-2-task = 何色の駒でも飛び越せます。青い駒を飛び越えましょう。
lesson-checkers-hop-2-otherwise = 今のはステップです。青い駒のすぐ先の穴に着地しましょう。
lesson-checkers-hop-2-done = 青い駒はそのままです。駒を取ることはありません。

lesson-checkers-chain = 連続ジャンプ
lesson-checkers-chain-1-task = ジャンプは何回でも続けられ、途中で曲がってもかまいません。光っている駒で、3つの駒を1手で飛び越えましょう。
lesson-checkers-chain-1-wrong-1 = 3回のうち、まだ1回です。いちばん遠くの光る穴をタップしましょう。
lesson-checkers-chain-1-wrong-2 = 3回のうち、まだ2回です。いちばん遠くの光る穴をタップしましょう。
lesson-checkers-chain-1-otherwise = 光っている駒を選んでから、いちばん遠くの光る穴を選びましょう。
lesson-checkers-chain-1-done = 選ぶのは最後の穴だけです。道は駒が見つけてくれます。

lesson-checkers-stopping-midway = 途中で止まる
lesson-checkers-stopping-midway-1-task = 連続ジャンプは、どこで止まってもかまいません。この道は最後に後戻りするので、いちばん上で止まりましょう。
lesson-checkers-stopping-midway-1-wrong-1 = 1回多すぎました。最後のジャンプで下に戻っています。
lesson-checkers-stopping-midway-1-wrong-2 = 次のジャンプで、まだ上に行けます。
lesson-checkers-stopping-midway-1-otherwise = 光っている駒を選んでから、いちばん上の光る穴を選びましょう。
lesson-checkers-stopping-midway-1-done = 長く続ければいい、とは限りません。

lesson-checkers-winning-past-a-parked-marble = 居座られても勝てる
lesson-checkers-winning-past-a-parked-marble-1-task = 青い駒が居座っていても、ゴールがすべて埋まれば勝ちです。最後の穴を埋めましょう。
lesson-checkers-winning-past-a-parked-marble-1-otherwise = ゴールにまだ空いた穴があります。外にいる駒を入れましょう。
lesson-checkers-winning-past-a-parked-marble-1-done = 赤の勝ちです。相手が陣地に居座っていても、ちゃんと勝てます。

lesson-checkers-build-a-ladder = はしごを作る
lesson-checkers-build-a-ladder-1-task = 駒を穴1つおきに並べると「はしご」になります。足場が1つずれているので、光っている穴へステップさせましょう。
lesson-checkers-build-a-ladder-1-otherwise = いちばん下の駒が2回目のジャンプをするには、光っている穴に足場が必要です。
lesson-checkers-build-a-ladder-1-done = この1手だけでは、前に進んでいません。でも、次を見てみましょう。
lesson-checkers-build-a-ladder-2-task = いちばん下の駒で、はしごを登りましょう。
lesson-checkers-build-a-ladder-2-otherwise = いちばん下の駒は、3回ジャンプできます。
lesson-checkers-build-a-ladder-2-done = 1手で6歩進みました。はしごは次の駒も使えます。

lesson-checkers-borrow-rungs = 足場を借りる
lesson-checkers-borrow-rungs-1-task = 青のはしごは、あなたも使えます。いちばん長い連続ジャンプを見つけましょう。
lesson-checkers-borrow-rungs-1-done = はしごの半分は、相手が作ってくれます。

lesson-checkers-look-before-you-land = 着地の前に確かめる
lesson-checkers-look-before-you-land-1-task = 光っている穴の片方に入ると、青の足場になってしまいます。そうならないほうへステップしましょう。
lesson-checkers-look-before-you-land-1-wrong-1 = これでは青のいちばん上の駒が、となりの駒に続いてあなたの駒も飛び越えます。1回のジャンプが2回になってしまいました。
lesson-checkers-look-before-you-land-1-otherwise = 光っている穴のどちらかへ、1歩前進しましょう。
lesson-checkers-look-before-you-land-1-done = 着地の前に、次の人の道を作ってしまわないか確かめましょう。

lesson-checkers-bring-the-stragglers = 遅れた駒を進める
lesson-checkers-bring-the-stragglers-1-task = 勝負が決まるのは、最初ではなく最後の駒が着いたときです。いちばん後ろの駒を、できるだけ遠くへ進めましょう。
lesson-checkers-bring-the-stragglers-1-wrong-1 = 動かす駒は合っています。でも、ジャンプならもっと進めます。
lesson-checkers-bring-the-stragglers-1-otherwise = 遅れているのは、いちばん下の駒です。取り残されると足場がなくなり、1歩ずつしか進めません。
lesson-checkers-bring-the-stragglers-1-done = 後ろの駒は、おたがいを足場にできるようにまとめておきましょう。

lesson-checkers-fill-from-the-tip = 奥から埋める
lesson-checkers-fill-from-the-tip-1-task = ゴールの奥まで進むと、後から来る駒に入り口を空けておけます。光っている駒を、いちばん奥まで進めましょう。
lesson-checkers-fill-from-the-tip-1-wrong-1 = ゴールには入りましたが、あと1回のジャンプでいちばん奥に届きます。
lesson-checkers-fill-from-the-tip-1-otherwise = 光っている駒は、2回のジャンプでいちばん上の穴に行けます。
lesson-checkers-fill-from-the-tip-1-done = 奥を空けたままだと、最後に何手も損をします。

lesson-checkers-long-hops = ロングジャンプ
lesson-checkers-long-hops-1-task = このハウスルールでは、空いた穴も越えてジャンプできます。青い駒を飛び越えて、青い駒までと同じ距離だけ先に着地しましょう。
lesson-checkers-long-hops-1-otherwise = 今のはステップです。青い駒は2つ先にあるので、そこからさらに2つ先の穴に着地しましょう。
lesson-checkers-long-hops-1-done = 途中のほかの穴は、すべて空いている必要があります。
lesson-checkers-long-hops-2-task = 長いジャンプと短いジャンプは、つなげられます。青い駒を3つとも使いましょう。
lesson-checkers-long-hops-2-otherwise = まだ行けます。長く、短く、もう一度長くジャンプしましょう。
lesson-checkers-long-hops-2-done = 1手で10歩進みました。新しい対局の「ハウスルール」で選べます。

lesson-checkers-teams = チーム戦
lesson-checkers-teams-1-task = ハウスルールのチーム戦では、赤と青がそろってゴールすると勝ちです。光っている穴のうち、味方の連続ジャンプが長くなるほうへステップしましょう。
lesson-checkers-teams-1-wrong-1 = そこでは、青があなたの駒を飛び越せません。もう片方の光っている穴を試しましょう。
lesson-checkers-teams-1-otherwise = 光っている穴のどちらかへ、1歩前進しましょう。
lesson-checkers-teams-1-done = 相手には渡したくない足場も、味方には作ってあげましょう。
lesson-checkers-teams-2-task = 味方の駒では、自分のゴールを埋めたことになりません。青の出口を残して、光っている駒を奥へ進めましょう。
lesson-checkers-teams-2-wrong-1 = 青が閉じ込められて、どちらもゴールできなくなりました。
lesson-checkers-teams-2-otherwise = 光っている駒を、1段上へステップさせましょう。
lesson-checkers-teams-2-done = これなら青はジャンプで出られます。ゴールした色の駒は、みんなの足場として残ります。

lesson-chess-directions-and-the-king = 方向とキング
lesson-chess-directions-and-the-king-1-task = 1つのマスは、まわりの6マスと接しています。そのうち、真上と真下の2つが「縦」です。キングをタップしてから、その上のマスをタップしましょう。
lesson-chess-directions-and-the-king-1-otherwise = 19の真上は20です。
lesson-chess-directions-and-the-king-1-done = キングは、6方向のどれかに1マス進みます。
lesson-chess-directions-and-the-king-2-task = 残りの4つは「斜め」です。真横はありません。キングを斜めに動かしましょう。
lesson-chess-directions-and-the-king-2-otherwise = 今のは縦です。19の斜めは、13、14、24、25です。
lesson-chess-directions-and-the-king-2-done = 普通のチェスと違って、斜めのマスも辺で接しています。

lesson-chess-the-rook = ルーク
lesson-chess-the-rook-1-task = ルークは縦にだけ、何マスでも進めます。ナイトを取りましょう。
lesson-chess-the-rook-1-otherwise = ルークを、20のナイトまでまっすぐ上に進めましょう。
lesson-chess-the-rook-1-done = 相手の駒がいるマスに入ると、その駒を取れます。
lesson-chess-the-rook-2-task = ルークは縦の列から出られないので、となりのビショップは取れません。取れる駒を取りましょう。
lesson-chess-the-rook-2-otherwise = ルークと同じ列にいるのは、21のナイトだけです。
lesson-chess-the-rook-2-done = 1つの列しか動けないので、普通のチェスのルークよりずっと弱い駒です。

lesson-chess-the-bishop = ビショップ
lesson-chess-the-bishop-1-task = ビショップは斜め4方向に、何マスでも進めます。ルークを取りましょう。
lesson-chess-the-bishop-1-otherwise = 6から中央を通って、32まで斜めに進みましょう。
lesson-chess-the-bishop-1-done = 1手で、星の端から端まで行けます。
lesson-chess-the-bishop-2-task = 真上には進めませんが、光っているマスには2手で行けます。その1手目を指しましょう。
lesson-chess-the-bishop-2-otherwise = そこからは、斜めに進んでも20に行けません。20に接するマスを試しましょう。
lesson-chess-the-bishop-2-done = もう1マス斜めに進めば20です。この盤のビショップは、どの色のマスにも行けます。

lesson-chess-the-queen = クイーン
lesson-chess-the-queen-1-task = クイーンは6方向すべてに、何マスでも進めます。ルークを取りましょう。
lesson-chess-the-queen-1-otherwise = 30のルークは、右斜め下に2マス進んだところです。
lesson-chess-the-queen-1-done = ルークとビショップの動きをあわせ持つ、いちばん強い駒です。

lesson-chess-the-knight = ナイト
lesson-chess-the-knight-1-task = ナイトは2マス進んでから、少し曲がってもう1マス進みます。何でも飛び越せます。ビショップを取りましょう。
lesson-chess-the-knight-1-otherwise = 上に2マス、右に曲がって1マスで、27に着きます。
lesson-chess-the-knight-1-done = 中央からは12のマスに行けます。星のくぼみも飛び越せます。

lesson-chess-pawns-and-limping-pawns = ポーンとけがポーン
lesson-chess-pawns-and-limping-pawns-1-task = ポーンは上に1マス進みます。初めて動くときは2マス進むこともできます。2マス動かしましょう。
lesson-chess-pawns-and-limping-pawns-1-otherwise = このポーンは初期位置にいるので、一気に20まで進めます。
lesson-chess-pawns-and-limping-pawns-1-done = アンパッサン（通りすがりに取るルール）はありません。
lesson-chess-pawns-and-limping-pawns-2-task = ポーンは、1マス斜め上の駒を取ります。ルークを取りましょう。
lesson-chess-pawns-and-limping-pawns-2-otherwise = 18のルークが、ポーンの斜め上にいます。
lesson-chess-pawns-and-limping-pawns-2-done = 駒を取ったポーンは「けがポーン」になり、オレンジの帯が付きます。
lesson-chess-pawns-and-limping-pawns-3-task = けがポーンは、初期位置のマスにいても2マスは進めません。上に進めましょう。
lesson-chess-pawns-and-limping-pawns-3-otherwise = 帯の付いたポーンを動かしましょう。
lesson-chess-pawns-and-limping-pawns-3-done = これからは、1マスずつ進みます。

lesson-chess-dead-pawns = デッドポーン
lesson-chess-dead-pawns-1-task = 光っている4つのバツ印のマスに入ると、ポーンは二度と動けません。バツ印をさけて、ルークを取りましょう。
lesson-chess-dead-pawns-1-wrong-1 = デッドポーンになってしまいました。動くことも、取ることも、チェックすることもできません。
lesson-chess-dead-pawns-1-otherwise = ポーンはどちらのルークも取れます。片方を選びましょう。
lesson-chess-dead-pawns-1-done = ほかの駒は、盤の左右の翼も自由に使えます。

lesson-chess-promotion = 昇格
lesson-chess-promotion-1-task = 列のいちばん奥に着いたポーンは、ほかの駒に昇格（プロモーション）します。クイーンにしましょう。
lesson-chess-promotion-1-otherwise = ポーンを21へ進めて、クイーンを選びましょう。
lesson-chess-promotion-1-done = 真ん中の列が、いちばんの近道です。
lesson-chess-promotion-2-task = クイーンがいつも最善とは限りません。昇格して、チェックメイトしましょう。
lesson-chess-promotion-2-done = くぼみを越えてキングに届くのは、ナイトだけです。

lesson-chess-placing-your-pieces = 駒を配置する
lesson-chess-placing-your-pieces-1-task = 対局は、交互に駒を置くところから始まります。あなたは黒です。白のナイトは24に跳んで21をねらってくるので、キングは気をつけて置きましょう。
lesson-chess-placing-your-pieces-1-wrong-1 = ナイトが24に跳ぶと、味方の駒がじゃまでキングは逃げられません。1手目でメイトされます。
lesson-chess-placing-your-pieces-1-wrong-2 = それではキングを21にしか置けず、すぐナイトにメイトされます。
lesson-chess-placing-your-pieces-1-done = キングを置く前に、相手のナイトがチェックできるマスを確かめましょう。

lesson-chess-stalemate = ステイルメイト
lesson-chess-stalemate-1-task = チェックされていないのに指せる手がないと、「ステイルメイト」で引き分けです。黒のキングが行けるのは、光っているマスだけです。引き分けにせず、メイトしましょう。
lesson-chess-stalemate-1-done = チェックされていて、逃げるマスもありません。これがメイトです。

lesson-chess-mating-a-lone-king = キングを追いつめる
lesson-chess-mating-a-lone-king-1-task = すみにいるキングが行けるマスは2つだけです。自分のキングを光っているマスへ進めて、1つをふさぎましょう。それからクイーンでメイトです。
lesson-chess-mating-a-lone-king-1-done = キングで逃げ道を1つふさげば、あとはクイーンの出番です。
lesson-chess-mating-a-lone-king-2-task = この盤では、ポーン以外の駒が1つあればメイトできます。キングを動かして、ルークの道を空けましょう。
lesson-chess-mating-a-lone-king-2-done = ルークがチェックをかけ、キングが逃げ道をふさいでいます。
lesson-chess-mating-a-lone-king-3-task = ナイト1つでもできます。1手でメイトしましょう。
lesson-chess-mating-a-lone-king-3-done = 駒1つでもメイトできるので、最後まで指しましょう。

lesson-chess-what-the-pieces-are-worth = 駒の価値
lesson-chess-what-the-pieces-are-worth-1-task = ポーンは1点、ルークはたったの2点、ビショップとナイトは約3.5点、クイーンは8点です。価値の高いほうの駒を取りましょう。
lesson-chess-what-the-pieces-are-worth-1-wrong-1 = ルークは縦の列から出られないので、ポーンを除けばいちばん弱い駒です。
lesson-chess-what-the-pieces-are-worth-1-done = ナイトは、ルークより価値の高い駒です。
lesson-chess-what-the-pieces-are-worth-2-task = 取る前に、取り返されないか確かめましょう。守られていない駒を取ってください。
lesson-chess-what-the-pieces-are-worth-2-wrong-1 = キングに取り返されます。クイーンには、ルーク4つ分の価値があります。
lesson-chess-what-the-pieces-are-worth-2-done = クイーンと引きかえにルークを取るより、ただでポーンを取るほうが得です。

lesson-chess-the-fork = フォーク
lesson-chess-the-fork-1-task = 2つの駒を同時にねらう手を「フォーク」といいます。ナイトでキングとクイーンの両方をねらえるマスを見つけましょう。
lesson-chess-the-fork-1-otherwise = 盤の中央からなら、ナイトはどちらにも届きます。
lesson-chess-the-fork-1-done = キングは逃げるしかないので、次にナイトでクイーンを取れます。
lesson-chess-the-fork-2-task = ポーンでもフォークはできます。2つの駒を同時にねらいましょう。
lesson-chess-the-fork-2-otherwise = ポーンがねらえるのは、斜め前の2つのマスです。
lesson-chess-the-fork-2-done = 逃げられるのは、片方だけです。

lesson-chess-the-pin = ピン
lesson-chess-the-pin-1-task = 相手のナイトは、あなたのルークと相手のキングの間にいるので動けません。これが「ピン」です。ポーンでナイトをねらいましょう。
lesson-chess-the-pin-1-otherwise = ポーンを25に進めると、ナイトをねらえます。
lesson-chess-the-pin-1-done = ナイトは逃げられないので、ポーンで取れます。
lesson-chess-the-pin-2-task = ピンされた駒は、味方を守れません。ナイトがルークを守っているように見えますが、ビショップでルークを取りましょう。
lesson-chess-the-pin-2-wrong-1 = それでナイトは取れますが、ここで取りたいのはルークです。
lesson-chess-the-pin-2-done = ナイトは取り返せません。動くと、キングが取られてしまうからです。

lesson-chess-getting-a-pawn-through = ポーンで突破する
lesson-chess-getting-a-pawn-through-1-task = ルークがポーンの前をふさいでいます。でも、ポーンは駒を取りながらでも昇格できます。クイーンにしましょう。
lesson-chess-getting-a-pawn-through-1-otherwise = 奥の段のナイトを取って、クイーンを選びましょう。
lesson-chess-getting-a-pawn-through-1-done = ナイトを取り、クイーンも手に入れました。

lesson-chess-saving-a-draw = 引き分けに持ちこむ
lesson-chess-saving-a-draw-1-task = 黒のポーンが11を目指しています。取るか止めるかできれば、引き分けです。間に合う手は1つしかありません。
lesson-chess-saving-a-draw-1-otherwise = ポーンが昇格する11のとなりへ、キングを寄せましょう。
lesson-chess-saving-a-draw-1-done = キングが11を守っているので、ポーンは突破できません。
