choose-language = Válassz nyelvet

language-name = Magyar
piece-letter =
    { $piece ->
        [king] K
        [queen] V
        [rook] B
        [bishop] F
       *[knight] H
    }
language-locale = hu
number = { $number }
full-stop = { $words }.
between-sentences = { " " }
between-items = { ", " }
list-end = { $others } és { $last }
colour =
    { $colour ->
        [red] Piros
        [white] Fehér
        [green] Zöld
        [blue] Kék
        [yellow] Sárga
       *[violet] Lila
    }

labelled = { $label }: { $value }
game-title =
    { $game ->
        [checkers] Csillaghalma
       *[chess] Csillagsakk
    }
side =
    { $side ->
        [white] Világos
       *[black] Sötét
    }
level =
    { $level ->
        [easy] Könnyű
        [normal] Normál
        [sharp] Erős
       *[master] Mester
    }
rung = { $number }. fok
other-piece-accusative =
    { $other ->
        [king] királyt
        [queen] vezért
        [rook] bástyát
        [bishop] futót
        [knight] huszárt
       *[pawn] gyalogot
    }
piece =
    { $piece ->
        [king] király
        [queen] vezér
        [rook] bástya
        [bishop] futó
        [knight] huszár
       *[pawn] gyalog
    }
piece-accusative =
    { $piece ->
        [king] királyt
        [queen] vezért
        [rook] bástyát
        [bishop] futót
        [knight] huszárt
       *[pawn] gyalogot
    }
your-piece =
    { $piece ->
        [king] királyod
        [queen] vezéred
        [rook] bástyád
        [bishop] futód
        [knight] huszárod
       *[pawn] gyalogod
    }
your-piece-accusative =
    { $piece ->
        [king] királyodat
        [queen] vezéredet
        [rook] bástyádat
        [bishop] futódat
        [knight] huszárodat
       *[pawn] gyalogodat
    }
the-cell =
    { $cell ->
        [1] az
        [5] az
       *[other] a
    } { $cell }.
the-hole =
    { $hole ->
        [1] az
        [5] az
        [50] az
        [51] az
        [52] az
        [53] az
        [54] az
        [55] az
        [56] az
        [57] az
        [58] az
        [59] az
       *[other] a
    } { $hole }.
the-round =
    { $round ->
        [1] az
        [5] az
        [50] az
        [51] az
        [52] az
        [53] az
        [54] az
        [55] az
        [56] az
        [57] az
        [58] az
        [59] az
       *[other] a
    } { $round }.
