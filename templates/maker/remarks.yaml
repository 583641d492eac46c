# What the maker says about a list. A cause in numword/findings.py has its name in small letters.
# The translations were written by a language model.

quoted:
  en: “{text}”
  es: «{text}»
  fr: « {text} »
  de: „{text}“
list:
  en: List
  es: Lista
  fr: Liste
  de: Liste

# Beside a row that is not taken for an entry.
heading:
  en: "Left out: it looks like a heading."
  es: "Se omite: parece un título."
  fr: "Ligne ignorée : on dirait un titre."
  de: "Ausgelassen: Das sieht aus wie eine Überschrift."
column_headings:
  en: "Left out: these look like the names of the columns."
  es: "Se omite: parecen los nombres de las columnas."
  fr: "Ligne ignorée : on dirait les noms des colonnes."
  de: "Ausgelassen: Das sieht aus wie die Namen der Spalten."
repeated_headings:
  en: "Left out: it repeats the names of the columns."
  es: "Se omite: repite los nombres de las columnas."
  fr: "Ligne ignorée : elle répète les noms des colonnes."
  de: "Ausgelassen: Die Zeile wiederholt die Namen der Spalten."
form_field:
  en: "Left out: it looks like the top of a worksheet."
  es: "Se omite: parece el encabezado de una ficha."
  fr: "Ligne ignorée : on dirait l’en-tête d’une fiche."
  de: "Ausgelassen: Das sieht aus wie der Kopf eines Arbeitsblatts."
ruled_line:
  en: "Left out: it is only a dividing line."
  es: "Se omite: es solo una línea de separación."
  fr: "Ligne ignorée : ce n’est qu’un trait de séparation."
  de: "Ausgelassen: Das ist nur eine Trennlinie."
comment:
  en: Kept as a note. It is not in the game.
  es: Se guarda como nota. No está en el juego.
  fr: Gardé comme note. Ce n’est pas dans le jeu.
  de: Bleibt als Notiz stehen und kommt nicht ins Spiel.
total:
  en: "Left out: it looks like a total."
  es: "Se omite: parece un total."
  fr: "Ligne ignorée : on dirait un total."
  de: "Ausgelassen: Das sieht aus wie eine Summenzeile."
empty_cell:
  en: "Left out: this row has nothing in the column of words."
  es: "Se omite: esta fila no tiene nada en la columna de las palabras."
  fr: "Ligne ignorée : sa case est vide dans la colonne des mots."
  de: "Ausgelassen: In der Spalte mit den Wörtern steht hier nichts."
column_of_numbers:
  en: "Left out: this column has no words."
  es: "Se omite: esta columna no tiene palabras."
  fr: "Colonne ignorée : elle ne contient aucun mot."
  de: "Ausgelassen: Diese Spalte enthält keine Wörter."
formula:
  en: "Left out: this formula has no result yet. Type the word here, or open the file and save it again."
  es: "Se omite: esta fórmula aún no tiene resultado. Escribe aquí la palabra, o abre el archivo y guárdalo de nuevo."
  fr: "Ligne ignorée : cette formule n’a pas de résultat. Tapez le mot ici, ou ouvrez le fichier et réenregistrez-le."
  de: "Ausgelassen: Diese Formel hat noch kein Ergebnis. Tippen Sie das Wort hier ein, oder öffnen und speichern Sie die Datei erneut."
no_list:
  en: "Left out: it has no list of words."
  es: "Se omite: no tiene una lista de palabras."
  fr: "Ligne ignorée : elle n’a pas de liste de mots."
  de: "Ausgelassen: Dazu gibt es keine Wortliste."
no_such_form:
  en: "Left out: this ending does not seem to make a word. Write the word in full."
  es: "Se omite: esta terminación no parece formar una palabra. Escríbela completa."
  fr: "Mot ignoré : cette terminaison ne semble pas former un mot. Écrivez-le en entier."
  de: "Ausgelassen: Mit dieser Endung entsteht wohl kein Wort. Schreiben Sie es aus."
empty_section:
  en: This heading has no words under it, so it is left out.
  es: Este título no tiene palabras debajo, así que se omite.
  fr: "Ce titre n’a aucun mot en dessous : il est ignoré."
  de: Unter dieser Überschrift stehen keine Wörter, daher entfällt sie.

# Beside an entry that is skipped.
doubled:
  en: "Left out: it is already in the list above."
  es: "Se omite: ya está más arriba en la lista."
  fr: "Ligne ignorée : elle figure déjà plus haut."
  de: "Ausgelassen: Das steht schon weiter oben in der Liste."
only_an_ending:
  en: "Left out: it is only an ending. Write the whole word."
  es: "Se omite: es solo una terminación. Escribe la palabra completa."
  fr: "Ligne ignorée : ce n’est qu’une terminaison. Écrivez le mot entier."
  de: "Ausgelassen: Das ist nur eine Endung. Schreiben Sie das ganze Wort."
has_digit:
  en: "Left out: a word cannot have a digit. A sum needs its answer, as in 7 × 8 = 56."
  es: "Se omite: una palabra no puede tener cifras. Una operación necesita su resultado, como 7 × 8 = 56."
  fr: "Ligne ignorée : un mot ne peut pas contenir de chiffre. Un calcul doit avoir son résultat, comme 7 × 8 = 56."
  de: "Ausgelassen: Ein Wort darf keine Ziffer enthalten. Eine Aufgabe braucht ihr Ergebnis, etwa 7 × 8 = 56."
joined_signs:
  en: "Left out: this script joins signs to its letters, so it cannot go on tiles."
  es: "Se omite: esta escritura une signos a sus letras, así que no se puede poner en fichas."
  fr: "Mot ignoré : cette écriture lie des signes à ses lettres et ne peut pas aller dans des cases."
  de: "Ausgelassen: Diese Schrift verbindet Zeichen mit ihren Buchstaben und passt daher nicht auf Felder."
not_a_letter:
  en: "Left out: “{sign}” is not a letter. Take it out."
  es: "Se omite: «{sign}» no es una letra. Quita ese signo."
  fr: "Mot ignoré : « {sign} » n’est pas une lettre. Retirez ce signe."
  de: "Ausgelassen: „{sign}“ ist kein Buchstabe. Entfernen Sie das Zeichen."
too_short:
  en: "Left out: a word needs at least {fewest} letters."
  es: "Se omite: una palabra necesita al menos {fewest} letras."
  fr: "Mot ignoré : il faut au moins {fewest} lettres."
  de: "Ausgelassen: Ein Wort braucht mindestens {fewest} Buchstaben."
too_long:
  en: "Left out: it has {letters} letters, and at most {most} fit."
  es: "Se omite: tiene {letters} letras y caben {most} como máximo."
  fr: "Mot ignoré : il a {letters} lettres, pour un maximum de {most}."
  de: "Ausgelassen: Es hat {letters} Buchstaben, Platz ist für höchstens {most}."
answer_not_whole:
  en: "Left out: the answer must be a whole number, with digits only."
  es: "Se omite: la respuesta debe ser un número entero, solo con cifras."
  fr: "Question ignorée : la réponse doit être un nombre entier, écrit seulement avec des chiffres."
  de: "Ausgelassen: Die Antwort muss eine ganze Zahl sein und nur aus Ziffern bestehen."
answer_not_alone:
  en: "Left out: ask it so that the answer comes last, as in 10 − 3 = 7."
  es: "Se omite: escríbela con la respuesta al final, como 10 − 3 = 7."
  fr: "Question ignorée : posez-la avec la réponse à la fin, comme 10 − 3 = 7."
  de: "Ausgelassen: Stellen Sie die Aufgabe so, dass die Antwort am Ende steht, etwa 10 − 3 = 7."
answer_too_long:
  en: "Left out: an answer can have at most {most} digits."
  es: "Se omite: una respuesta puede tener {most} cifras como máximo."
  fr: "Question ignorée : une réponse a au plus {most} chiffres."
  de: "Ausgelassen: Eine Antwort darf höchstens {most} Ziffern haben."
wrong_answer:
  en: "Left out: check the answer. {question} is {result}."
  es: "Se omite: revisa la respuesta. {question} es {result}."
  fr: "Question ignorée : vérifiez la réponse. {question} fait {result}."
  de: "Ausgelassen: Prüfen Sie die Antwort. {question} ergibt {result}."
divides_by_zero:
  en: "Left out: it divides by 0."
  es: "Se omite: divide entre 0."
  fr: "Question ignorée : elle divise par 0."
  de: "Ausgelassen: Hier wird durch 0 geteilt."
question_not_asked:
  en: "Left out: it is a question. To use it, choose “From a clue”."
  es: "Se omite: es una pregunta. Para usarla, elige «Con una pista»."
  fr: "Ligne ignorée : c’est une question. Pour la poser, choisissez « Avec un indice »."
  de: "Ausgelassen: Das ist eine Aufgabe. Um sie zu stellen, wählen Sie „Mit Hinweis“."
no_clue:
  en: "Left out: it has no clue to ask by. Type one beside it."
  es: "Se omite: no tiene pista. Escribe una al lado."
  fr: "Mot ignoré : il n’a pas d’indice. Tapez-en un à côté."
  de: "Ausgelassen: Der Hinweis fehlt. Tragen Sie daneben einen ein."
clue_too_long:
  en: "Left out: its clue has {characters} characters. Shorten it to {most}."
  es: "Se omite: su pista tiene {characters} caracteres. Acórtala a {most}."
  fr: "Mot ignoré : son indice a {characters} caractères. Ramenez-le à {most}."
  de: "Ausgelassen: Der Hinweis hat {characters} Zeichen. Kürzen Sie ihn auf {most}."
clue_is_answer:
  en: "Left out: its clue is the word itself. Write another clue."
  es: "Se omite: su pista es la propia palabra. Escribe otra."
  fr: "Mot ignoré : son indice est le mot lui-même. Écrivez-en un autre."
  de: "Ausgelassen: Der Hinweis ist das Wort selbst. Schreiben Sie einen anderen."
spells_blocked:
  en: "Left out: however its letters are laid on a board, they also spell a rude word."
  es: "Se omite: se coloquen como se coloquen, sus letras forman también una palabra malsonante."
  fr: "Mot ignoré : quelle que soit leur place, ses lettres forment aussi un mot grossier."
  de: "Ausgelassen: Wie die Buchstaben auch liegen, sie ergeben zugleich ein anstößiges Wort."

# Beside a word that is in the game.
clue_holds_answer:
  en: The clue gives the word away, so pupils see “{shown}”.
  es: La pista revela la palabra, así que los alumnos ven «{shown}».
  fr: "L’indice donne le mot : les élèves verront « {shown} »."
  de: Der Hinweis verrät das Wort, daher sehen die Kinder „{shown}“.
homophone:
  en: It sounds like {alike}. Type a sentence beside it, which will be read out too.
  es: Suena igual que {alike}. Escribe al lado una frase, que también se leerá en voz alta.
  fr: Il se prononce comme {alike}. Tapez à côté une phrase, qui sera lue aussi.
  de: Es klingt wie {alike}. Tragen Sie daneben einen Satz ein, der mit vorgelesen wird.
shown_whole:
  en: "It is shown whole: with gaps it would look rude, or have a second answer."
  es: "Se muestra entera: con huecos parecería malsonante o tendría otra respuesta."
  fr: "Il est montré en entier : avec des trous, il paraîtrait grossier ou aurait une autre réponse."
  de: "Es wird ganz gezeigt: Mit Lücken sähe es anstößig aus oder hätte eine zweite Lösung."
blocked_word:
  en: This word is usually kept from children. It is in the game because you listed it.
  es: Esta palabra no suele mostrarse a los niños. Está en el juego porque figura en tu lista.
  fr: Ce mot est d’ordinaire écarté pour les enfants. Il est dans le jeu car il figure dans votre liste.
  de: Dieses Wort wird Kindern sonst nicht gezeigt. Es ist im Spiel, weil es auf Ihrer Liste steht.
wide_grid:
  en: It needs a grid over {size} letters wide, which is hard to read on a phone.
  es: Necesita una cuadrícula de más de {size} letras de ancho, difícil de leer en un móvil.
  fr: Il lui faut une grille de plus de {size} lettres de large, peu lisible sur un téléphone.
  de: Es braucht ein Gitter mit mehr als {size} Spalten, das auf dem Handy schwer zu lesen ist.
quiz_covers:
  en: With gaps it could be another word, so the quiz shows it and then covers it.
  es: Con huecos podría ser otra palabra, así que la prueba la muestra y luego la tapa.
  fr: "Avec des trous, ce pourrait être un autre mot : le quiz le montre, puis le cache."
  de: Mit Lücken könnte es ein anderes Wort sein. Das Quiz zeigt es daher und deckt es dann ab.

# Notes on a whole list.
clues_unused:
  en: Clues such as “{clue}” are used only with “From a clue” or “Dictation”.
  es: Las pistas como «{clue}» solo se usan en «Con una pista» o «Dictado».
  fr: Les indices comme « {clue} » ne servent qu’en mode « Avec un indice » ou « Dictée ».
  de: Hinweise wie „{clue}“ werden nur bei „Mit Hinweis“ oder „Diktat“ verwendet.
no_bonus_words:
  en: The game has no dictionary of this language, so other words on a board earn no bonus.
  es: El juego no tiene diccionario de este idioma, así que las demás palabras del tablero no dan puntos extra.
  fr: "Le jeu n’a pas de dictionnaire de cette langue : les autres mots d’une grille ne donnent pas de bonus."
  de: Das Spiel hat kein Wörterbuch dieser Sprache, daher bringen andere Wörter keinen Bonus.
no_blocked_words:
  en: The game does not know this language’s rude words, and the spare letters could spell one. Look over the boards.
  es: El juego no conoce las palabras malsonantes de este idioma, y las letras de relleno podrían formar alguna. Revisa los tableros.
  fr: Le jeu ne connaît pas les mots grossiers de cette langue, et les lettres de remplissage pourraient en former. Vérifiez les grilles.
  de: Das Spiel kennt die anstößigen Wörter dieser Sprache nicht, und die Füllbuchstaben könnten eines ergeben. Sehen Sie die Spielfelder durch.
taken_for_english:
  en: These words do not look English. Choose the list’s language.
  es: Estas palabras no parecen inglesas. Elige el idioma de la lista.
  fr: Ces mots ne semblent pas anglais. Choisissez la langue de la liste.
  de: Diese Wörter sehen nicht englisch aus. Wählen Sie die Sprache der Liste.
encoding_guessed:
  en: This file does not say which alphabet it uses. Check the letters that have accents.
  es: Este archivo no indica qué alfabeto usa. Revisa las letras con tilde.
  fr: Ce fichier n’indique pas son alphabet. Vérifiez les lettres accentuées.
  de: Diese Datei gibt ihren Zeichensatz nicht an. Prüfen Sie Umlaute und Akzente.
parted_at_spaces:
  en: “{line}” was read as separate words.
  es: «{line}» se ha leído como palabras sueltas.
  fr: « {line} » a été lu comme des mots séparés.
  de: „{line}“ wurde als einzelne Wörter gelesen.
one_sheet:
  en: Only the sheet “{name}” was read.
  es: Solo se ha leído la hoja «{name}».
  fr: Seule la feuille « {name} » a été lue.
  de: Nur das Blatt „{name}“ wurde gelesen.
columns_unused:
  en: "Not every column is used. Left out: {names}."
  es: "No se usan todas las columnas. Se omite: {names}."
  fr: "Les colonnes ne servent pas toutes. Ignoré : {names}."
  de: "Nicht alle Spalten werden verwendet. Ausgelassen: {names}."
long_link:
  en: The link works, but is too long for Google Classroom. Put headings in the list to get a link for each part, or choose fewer times through.
  es: El enlace funciona, pero es demasiado largo para Google Classroom. Pon títulos en la lista para tener un enlace por parte, o elige menos repeticiones.
  fr: Le lien fonctionne, mais il est trop long pour Google Classroom. Ajoutez des titres à la liste pour avoir un lien par partie, ou choisissez moins de passages.
  de: Der Link funktioniert, ist aber zu lang für Google Classroom. Setzen Sie Überschriften in die Liste, um je Teil einen Link zu erhalten, oder wählen Sie weniger Durchgänge.
long_section_link:
  en: The link to “{name}” works, but is too long for Google Classroom. Split that part with a heading, or choose fewer times through.
  es: El enlace a «{name}» funciona, pero es demasiado largo para Google Classroom. Divide esa parte con un título, o elige menos repeticiones.
  fr: Le lien vers « {name} » fonctionne, mais il est trop long pour Google Classroom. Divisez cette partie avec un titre, ou choisissez moins de passages.
  de: Der Link zu „{name}“ funktioniert, ist aber zu lang für Google Classroom. Teilen Sie diesen Teil mit einer Überschrift, oder wählen Sie weniger Durchgänge.

# Questions, and their buttons.
which_encoding:
  en: Which of these shows your words correctly?
  es: ¿En cuál de estas opciones se ven bien tus palabras?
  fr: Où vos mots s’affichent-ils correctement ?
  de: Wo werden Ihre Wörter richtig angezeigt?
cp1252:
  en: Western European
  es: Europa occidental
  fr: Europe de l’Ouest
  de: Westeuropäisch
cp1250:
  en: Central European
  es: Europa central
  fr: Europe centrale
  de: Mitteleuropäisch
cp1251:
  en: Cyrillic
  es: Cirílico
  fr: Cyrillique
  de: Kyrillisch
cp1253:
  en: Greek
  es: Griego
  fr: Grec
  de: Griechisch
cp1254:
  en: Turkish
  es: Turco
  fr: Turc
  de: Türkisch
cp1255:
  en: Hebrew
  es: Hebreo
  fr: Hébreu
  de: Hebräisch
cp1256:
  en: Arabic
  es: Árabe
  fr: Arabe
  de: Arabisch
one_or_several:
  en: How should a line such as “{line}” be read?
  es: ¿Cómo hay que leer una línea como «{line}»?
  fr: Comment lire une ligne comme « {line} » ?
  de: Wie soll eine Zeile wie „{line}“ gelesen werden?
one_a_line:
  en: As one phrase
  es: Como una sola expresión
  fr: Comme une seule expression
  de: Als ein Ausdruck
several_a_line:
  en: As separate words
  es: Como palabras sueltas
  fr: Comme des mots séparés
  de: Als einzelne Wörter
word_then_clue:
  en: As a word and its clue
  es: Como una palabra y su pista
  fr: Comme un mot et son indice
  de: Als Wort mit Hinweis
which_column:
  en: Which column has the words to practise?
  es: ¿Qué columna tiene las palabras que se practican?
  fr: Quelle colonne contient les mots à travailler ?
  de: Welche Spalte enthält die Wörter zum Üben?
which_clue_column:
  en: Which column has the clues?
  es: ¿Qué columna tiene las pistas?
  fr: Quelle colonne contient les indices ?
  de: Welche Spalte enthält die Hinweise?
column_named:
  en: Column “{name}”
  es: Columna «{name}»
  fr: Colonne « {name} »
  de: Spalte „{name}“
column_numbered:
  en: Column {number}
  es: Columna {number}
  fr: Colonne {number}
  de: Spalte {number}
every_cell:
  en: All of them, as one list
  es: Todas, en una sola lista
  fr: Toutes, en une seule liste
  de: Alle, als eine Liste
section_a_column:
  en: All, with a section for each column
  es: Todas, con una sección por columna
  fr: Toutes, avec une section par colonne
  de: Alle, mit einem Abschnitt je Spalte
section_a_row:
  en: All, with a section for each row
  es: Todas, con una sección por fila
  fr: Toutes, avec une section par ligne
  de: Alle, mit einem Abschnitt je Zeile
no_clues:
  en: None of them
  es: Ninguna
  fr: Aucune
  de: Keine
sections_mixed:
  en: Should the list be split into sections?
  es: ¿Hay que dividir la lista en secciones?
  fr: Faut-il diviser la liste en sections ?
  de: Soll die Liste in Abschnitte geteilt werden?
in_sections:
  en: Yes, into sections
  es: Sí, en secciones
  fr: Oui, en sections
  de: Ja, in Abschnitte
one_list:
  en: No, it is one list
  es: No, es una sola lista
  fr: Non, c’est une seule liste
  de: Nein, es ist eine Liste

# Why a list is refused.
no_words:
  en: There are no words here yet. Write one word on each line.
  es: Aún no hay palabras. Escribe una palabra en cada línea.
  fr: Il n’y a pas encore de mots. Écrivez un mot par ligne.
  de: Hier stehen noch keine Wörter. Schreiben Sie ein Wort in jede Zeile.
all_skipped:
  en: Nothing in the list can be used yet. The reason is beside each row.
  es: Aún no se puede usar nada de la lista. El motivo está junto a cada fila.
  fr: Rien n’est encore utilisable dans la liste. La raison figure à côté de chaque ligne.
  de: Noch lässt sich nichts aus der Liste verwenden. Der Grund steht neben jeder Zeile.
too_large:
  en: "This is too large for a word list: the limit is {megabytes} MB. Copy just the words, and paste them here."
  es: "Es demasiado grande para una lista de palabras: el límite es de {megabytes} MB. Copia solo las palabras y pégalas aquí."
  fr: "C’est trop gros pour une liste de mots : la limite est de {megabytes} Mo. Copiez seulement les mots et collez-les ici."
  de: "Das ist zu groß für eine Wortliste: Die Grenze liegt bei {megabytes} MB. Kopieren Sie nur die Wörter und fügen Sie sie hier ein."
too_many_words:
  en: A list can have at most {most} words. Split it into shorter lists.
  es: Una lista puede tener {most} palabras como máximo. Divídela en listas más cortas.
  fr: Une liste a au plus {most} mots. Divisez-la en listes plus courtes.
  de: Eine Liste darf höchstens {most} Wörter haben. Teilen Sie sie in kürzere Listen.
not_plain_text:
  en: This kind of file, such as Word or PDF, cannot be read here. Open it, copy the words, and paste them here.
  es: Este tipo de archivo, como Word o PDF, no se puede leer aquí. Ábrelo, copia las palabras y pégalas aquí.
  fr: Ce type de fichier, comme Word ou PDF, ne peut pas être lu ici. Ouvrez-le, copiez les mots et collez-les ici.
  de: Dateien dieser Art, etwa Word oder PDF, lassen sich hier nicht lesen. Öffnen Sie die Datei, kopieren Sie die Wörter und fügen Sie sie hier ein.
not_text:
  en: This file has no text that can be read. Open it, copy the words, and paste them here.
  es: Este archivo no tiene texto legible. Ábrelo, copia las palabras y pégalas aquí.
  fr: Ce fichier ne contient pas de texte lisible. Ouvrez-le, copiez les mots et collez-les ici.
  de: Diese Datei enthält keinen lesbaren Text. Öffnen Sie sie, kopieren Sie die Wörter und fügen Sie sie hier ein.
bad_workbook:
  en: This Excel file cannot be read. It may have a password. Open it, copy the words, and paste them here.
  es: Este archivo de Excel no se puede leer. Puede que tenga contraseña. Ábrelo, copia las palabras y pégalas aquí.
  fr: Ce fichier Excel est illisible. Il a peut-être un mot de passe. Ouvrez-le, copiez les mots et collez-les ici.
  de: Diese Excel-Datei lässt sich nicht lesen. Vielleicht hat sie ein Passwort. Öffnen Sie sie, kopieren Sie die Wörter und fügen Sie sie hier ein.
huge_workbook:
  en: This Excel file holds too much to be read here. Open it, copy the words, and paste them here.
  es: Este archivo de Excel es demasiado grande para leerlo aquí. Ábrelo, copia las palabras y pégalas aquí.
  fr: Ce fichier Excel est trop gros pour être lu ici. Ouvrez-le, copiez les mots et collez-les ici.
  de: Diese Excel-Datei ist zu umfangreich. Öffnen Sie sie, kopieren Sie die Wörter und fügen Sie sie hier ein.
bad_json:
  en: This looks like JSON, but it is damaged or cut short. Paste the words themselves, one on each line.
  es: Parece JSON, pero está dañado o incompleto. Pega solo las palabras, una en cada línea.
  fr: On dirait du JSON, mais il est abîmé ou incomplet. Collez les mots eux-mêmes, un par ligne.
  de: Das sieht aus wie JSON, ist aber beschädigt oder unvollständig. Fügen Sie die Wörter selbst ein, eines je Zeile.
json_shape:
  en: No word list was found in this JSON. Paste the words themselves, one on each line.
  es: No se ha encontrado una lista de palabras en este JSON. Pega solo las palabras, una en cada línea.
  fr: Aucune liste de mots n’a été trouvée dans ce JSON. Collez les mots eux-mêmes, un par ligne.
  de: In diesem JSON wurde keine Wortliste gefunden. Fügen Sie die Wörter selbst ein, eines je Zeile.
stray_quote:
  en: A quotation mark is out of place in “{line}”. Take it out.
  es: Hay unas comillas fuera de lugar en «{line}». Quítalas.
  fr: Un guillemet est mal placé dans « {line} ». Retirez-le.
  de: In „{line}“ steht ein Anführungszeichen falsch. Entfernen Sie es.
name_too_long:
  en: The heading “{name}” has {characters} characters. Shorten it to {most}.
  es: El título «{name}» tiene {characters} caracteres. Acórtalo a {most}.
  fr: Le titre « {name} » a {characters} caractères. Ramenez-le à {most}.
  de: Die Überschrift „{name}“ hat {characters} Zeichen. Kürzen Sie sie auf {most}.
name_taken:
  en: Two sections are called “{name}”. Change one of the headings.
  es: Hay dos secciones llamadas «{name}». Cambia uno de los títulos.
  fr: Deux sections s’appellent « {name} ». Changez l’un des titres.
  de: Zwei Abschnitte heißen „{name}“. Ändern Sie eine der Überschriften.
too_many_sections:
  en: That makes {sections} sections, and a game can have {most}. Split the list in two.
  es: Salen {sections} secciones, y un juego admite {most}. Divide la lista en dos.
  fr: Cela fait {sections} sections, pour un maximum de {most}. Divisez la liste en deux.
  de: Das ergibt {sections} Abschnitte, möglich sind {most}. Teilen Sie die Liste auf.

# Why her choices cannot be met.
invalid:
  en: One of the choices cannot be used. Undo your last change, or start a new list.
  es: Una de las opciones no se puede usar. Deshaz el último cambio o empieza otra lista.
  fr: L’un des choix est inutilisable. Annulez votre dernier changement, ou commencez une autre liste.
  de: Eine der Einstellungen ist nicht möglich. Nehmen Sie die letzte Änderung zurück, oder beginnen Sie eine neue Liste.
invalid_title:
  en: The title is too long. Shorten it.
  es: El título es demasiado largo. Acórtalo.
  fr: Le titre est trop long. Raccourcissez-le.
  de: Der Titel ist zu lang. Kürzen Sie ihn.
invalid_language:
  en: That language is not known. Choose another.
  es: Ese idioma no se reconoce. Elige otro.
  fr: Cette langue est inconnue. Choisissez-en une autre.
  de: Diese Sprache ist unbekannt. Wählen Sie eine andere.
invalid_sums:
  en: The totals to make must be whole numbers from {lowest} to {highest}.
  es: Los totales deben ser números enteros de {lowest} a {highest}.
  fr: Les totaux à obtenir doivent être des nombres entiers de {lowest} à {highest}.
  de: Die Zielzahlen müssen ganze Zahlen von {lowest} bis {highest} sein.
invalid_times:
  en: Choose times tables from {lowest} to {highest}.
  es: Elige tablas de multiplicar del {lowest} al {highest}.
  fr: Choisissez des tables de multiplication de {lowest} à {highest}.
  de: Wählen Sie Einmaleinsreihen von {lowest} bis {highest}.
invalid_divide:
  en: Choose numbers to divide by from {lowest} to {highest}.
  es: Elige divisores del {lowest} al {highest}.
  fr: Choisissez des diviseurs de {lowest} à {highest}.
  de: Wählen Sie Teiler von {lowest} bis {highest}.
invalid_minus:
  en: Subtraction can be within any whole number from {lowest} to {highest}.
  es: El límite de las restas debe ser un número entero de {lowest} a {highest}.
  fr: La limite des soustractions doit être un nombre entier de {lowest} à {highest}.
  de: Der Zahlenraum für Minusaufgaben muss eine ganze Zahl von {lowest} bis {highest} sein.
invalid_tiles:
  en: A total can be made of {lowest} to {highest} numbers.
  es: Un total puede formarse con entre {lowest} y {highest} números.
  fr: Un total peut être formé de {lowest} à {highest} nombres.
  de: Eine Zielzahl kann aus {lowest} bis {highest} Zahlen bestehen.
invalid_size:
  en: A grid can be {lowest} to {highest} letters wide.
  es: Una cuadrícula puede tener de {lowest} a {highest} letras de ancho.
  fr: Une grille peut faire de {lowest} à {highest} lettres de large.
  de: Ein Gitter kann {lowest} bis {highest} Buchstaben breit sein.
invalid_per_puzzle:
  en: One grid can hold {lowest} to {highest} words.
  es: Una cuadrícula puede tener de {lowest} a {highest} palabras.
  fr: Une grille peut contenir de {lowest} à {highest} mots.
  de: Ein Gitter kann {lowest} bis {highest} Wörter enthalten.
invalid_rounds:
  en: Pupils can go through it all {lowest} to {highest} times.
  es: Elige de {lowest} a {highest} repeticiones.
  fr: Choisissez de {lowest} à {highest} passages.
  de: Wählen Sie {lowest} bis {highest} Durchgänge.
invalid_pace:
  en: The time for a question can be {lowest} to {highest} seconds.
  es: El tiempo por pregunta puede ser de {lowest} a {highest} segundos.
  fr: Le temps par question peut aller de {lowest} à {highest} secondes.
  de: Die Zeit je Frage kann {lowest} bis {highest} Sekunden betragen.
too_many_tiles:
  en: "{tiles} numbers are too many to make {total}. Choose fewer numbers, or larger totals."
  es: "{tiles} números son demasiados para sumar {total}. Elige menos números o totales mayores."
  fr: "{tiles} nombres, c’est trop pour faire {total}. Choisissez moins de nombres, ou des totaux plus grands."
  de: "{tiles} Zahlen sind zu viele für die Zielzahl {total}. Wählen Sie weniger Zahlen oder größere Zielzahlen."
too_many_stages:
  en: "That makes {stages} boards, and a game can have {most}. The most times through that fit: {rounds}."
  es: "Salen {stages} tableros, y un juego admite {most}. Máximo de repeticiones: {rounds}."
  fr: "Cela fait {stages} grilles, pour un maximum de {most}. Nombre de passages possible : {rounds}."
  de: "Das ergibt {stages} Spielfelder, möglich sind {most}. Höchstzahl der Durchgänge: {rounds}."
too_few_boards:
  en: There are not enough different boards for this. Choose fewer times through.
  es: No hay suficientes tableros distintos para esto. Elige menos repeticiones.
  fr: Il n’y a pas assez de grilles différentes pour cela. Choisissez moins de passages.
  de: Dafür gibt es nicht genug verschiedene Spielfelder. Wählen Sie weniger Durchgänge.
too_short_to_hide:
  en: The answer {answer} is too short to hide in a classic word search. Take out answers of one digit, or choose the usual boards.
  es: La respuesta {answer} es demasiado corta para una sopa de letras clásica. Quita las respuestas de una cifra o elige los tableros normales.
  fr: La réponse {answer} est trop courte pour des mots mêlés classiques. Retirez les réponses à un chiffre, ou choisissez les grilles habituelles.
  de: Die Antwort {answer} ist zu kurz für ein klassisches Suchsel. Entfernen Sie einstellige Antworten, oder wählen Sie die üblichen Spielfelder.
no_line_in_shape:
  en: “{word}” is too long for a grid of this shape. Choose another shape.
  es: «{word}» no cabe en una cuadrícula de esta forma. Elige otra forma.
  fr: « {word} » ne tient pas dans une grille de cette forme. Choisissez une autre forme.
  de: „{word}“ passt in kein Gitter dieser Form. Wählen Sie eine andere Form.
grid_too_small:
  en: “{word}” needs a grid {size} letters wide. Choose a larger grid.
  es: «{word}» necesita una cuadrícula de {size} letras de ancho. Elige una más grande.
  fr: « {word} » demande une grille de {size} lettres de large. Choisissez une grille plus grande.
  de: „{word}“ braucht ein Gitter mit {size} Spalten. Wählen Sie ein größeres Gitter.
no_clean_grid:
  en: Every grid with “{word}” also spells a rude word. Take it out of the list.
  es: Todas las cuadrículas con «{word}» forman también una palabra malsonante. Quítala de la lista.
  fr: Toute grille avec « {word} » forme aussi un mot grossier. Retirez-le de la liste.
  de: Jedes Gitter mit „{word}“ ergibt auch ein anstößiges Wort. Nehmen Sie es aus der Liste.
no_clean_board:
  en: Every board with {words} also spells a rude word. Take one of them out of the list.
  es: Todos los tableros con {words} forman también una palabra malsonante. Quita una de la lista.
  fr: Toute grille avec {words} forme aussi un mot grossier. Retirez-en un de la liste.
  de: Jedes Spielfeld mit {words} ergibt auch ein anstößiges Wort. Nehmen Sie eines davon aus der Liste.
failed:
  en: This game could not be made. Your list is safe. Try other choices, or a shorter list.
  es: No se ha podido crear este juego. Tu lista está a salvo. Prueba otras opciones o una lista más corta.
  fr: Ce jeu n’a pas pu être créé. Votre liste est conservée. Essayez d’autres choix, ou une liste plus courte.
  de: Dieses Spiel ließ sich nicht erstellen. Ihre Liste bleibt erhalten. Versuchen Sie andere Einstellungen oder eine kürzere Liste.

# Why it has no link, no QR code or no sheet.
bad_address:
  en: Links work only when this page is on a website. Open it at its web address.
  es: Los enlaces solo funcionan si esta página está en un sitio web. Ábrela en su dirección web.
  fr: Les liens ne fonctionnent que si cette page est sur un site web. Ouvrez-la à son adresse web.
  de: Links funktionieren nur, wenn diese Seite auf einer Website liegt. Öffnen Sie sie unter ihrer Webadresse.
link_too_large:
  en: This is too much for a link. Split the list with headings, choose fewer times through, or download the game as a file.
  es: Es demasiado para un enlace. Divide la lista con títulos, elige menos repeticiones o descarga el juego como archivo.
  fr: C’est trop pour un lien. Divisez la liste avec des titres, choisissez moins de passages, ou téléchargez le jeu.
  de: Das ist zu viel für einen Link. Teilen Sie die Liste mit Überschriften, wählen Sie weniger Durchgänge, oder laden Sie das Spiel als Datei herunter.
qr_too_long:
  en: This link is too long for a QR code. Share the link itself, or split the list with headings.
  es: Este enlace es demasiado largo para un código QR. Comparte el enlace o divide la lista con títulos.
  fr: Ce lien est trop long pour un code QR. Partagez le lien lui-même, ou divisez la liste avec des titres.
  de: Dieser Link ist zu lang für einen QR-Code. Teilen Sie den Link selbst, oder gliedern Sie die Liste mit Überschriften.
no_font:
  en: The sheet cannot print “{character}”, which is in “{line}”. Take it out to print. The game still shows it.
  es: La ficha no puede imprimir «{character}», que está en «{line}». Quítalo para imprimir. El juego sí lo muestra.
  fr: La fiche ne peut pas imprimer « {character} », qui figure dans « {line} ». Retirez-le pour imprimer. Le jeu, lui, l’affiche.
  de: Das Arbeitsblatt kann „{character}“ in „{line}“ nicht drucken. Entfernen Sie das Zeichen zum Drucken. Im Spiel wird es angezeigt.
puzzle_too_large:
  en: A puzzle does not fit on the page. Choose a smaller grid, fewer words in each, or ordinary print.
  es: Un ejercicio no cabe en la página. Elige una cuadrícula más pequeña, menos palabras en cada una o letra normal.
  fr: Une grille ne tient pas sur la page. Choisissez une grille plus petite, moins de mots par grille, ou des caractères normaux.
  de: Ein Rätsel passt nicht auf die Seite. Wählen Sie ein kleineres Gitter, weniger Wörter je Gitter oder normale Schrift.
page_spills:
  en: The text does not fit on the page. Shorten the title, the headings or the clues.
  es: El texto no cabe en la página. Acorta los títulos o las pistas.
  fr: Le texte ne tient pas sur la page. Raccourcissez les titres ou les indices.
  de: Der Text passt nicht auf die Seite. Kürzen Sie Titel, Überschriften oder Hinweise.
