"""What a column's name says of its part in the table. These are everyday words, of no data set in particular."""

import re
import unicodedata

LABEL_NAMES = ("label", "class", "target")
FARES = {"first", "1st", "business", "economy"}

# A word for whatever is predicted, in the languages that courses are most often given in.
OUTCOME = re.compile(
    r"\b(labels?|class(es|ification)?|target|outcome|results?|decision|response|output|answer|verdict|diagnos\w+"
    r"|prognosis|predict\w*|dep ?var|dependent|goal|species|variety|cultivar"
    r"|clase|classe|klasse|kelas|klasa|sinif|resultado|resultat|risultato|ergebnis|hasil|wynik|sonuc"
    r"|respuesta|resposta|reponse|decisao|decisione|entscheidung|keputusan|decyzja|karar|etiqueta|especie|класс|результат|решение)\b"
    r"|类别|類別|标签|分类|结果|結果|결과"
)
# Something that happens or does not, or a way to sort the rows. Either may as well be an attribute.
EVENT = re.compile(
    r"\b(surviv\w+|died|death|dead|churn\w*|attrition|exited|left|default\w*|fraud\w*|spam|approv\w+|accept\w*|admit\w*"
    r"|admission|deny|denied|purchased?|buys?|bought|sold|click(ed)?|subscribed|convert\w*|hired?|pass(ed)?|fail\w*"
    r"|success\w*|wins?|won|play\w*|disease|sick|improved|recovered|cured|risk|satisf\w+|sentiment|recommend\w*|eligible"
    r"|type|category|kind|status|grade|quality|rating|party|price)\b|是否"
)
# Who, when and where: the background of an example.
BACKGROUND = re.compile(
    r"\b(sex|gender|age|race|ethnicity|year|yr|month|week|day|weekday|date|time|region|country|state|city|site|id)\b"
)
# A name, a remark or a count.
NEVER = re.compile(
    r"(.* )?(comments?|remarks?|notes?|feedback|description|timestamp|e ?mail( address)?)"
    r"|((first|last|full|sur|user|student) ?)?name|count|counts|freq|frequency|n"
)


def words_of(name: str) -> str:
    """In lower case and without accents, with a space between words.

    >>> words_of("PassengerId"), words_of("Décision_no.")
    ('passenger id', 'decision no')
    """
    name = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name[:200]).lower().replace("ı", "i")
    name = unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name)))
    return " ".join(re.findall(r"#|[^\W_]+", name))
