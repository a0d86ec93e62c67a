"""The words of a heading, and those that headings are usually made of."""

import re

_WORD = re.compile(r"[A-Z]+(?![^\W\dA-Z_])|[A-Z]?[^\W\dA-Z_]+|#")


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


IDENTIFYING = word_set(
    """
    id uid uuid guid no nr num number # code sku ref reference key identifier isbn ean upc barcode serial
    iso symbol ticker abbreviation abbr
    """
)
NAMING = word_set("name title label nom nombre nome naam namn navn nazwa titel titre bezeichnung")
# What is said about a row, and does not name it unless nothing else does.
DESCRIBING = word_set(
    """
    address assignee category city class color colour comment contact country county customer client
    department dept description detail email gender group image link location mail manager note owner
    phone region remark role sex state status summary supplier team telephone town type url vendor website
    """
)
_OTHER_ENGLISH = word_set(
    """
    account age amount area artist author balance birth book brand budget capital company cost count
    course currency date day desk due duration employee end event extension fax fee field first floor from
    full grade height hour invoice item job language last length level member mobile model month office
    order part pay period person place player population position postcode price priority product project
    quantity qty question answer rank rate rating result revenue room salary score shop size source staff
    start stock store student subject surname target task term time to total unit user value version
    weight width year zip of building car club director driver film genre hobby make market
    material movie plate program publisher school service site skill song station tool vehicle venue
    """
)
_OTHER_LANGUAGES = word_set(
    """
    adresse alter anzahl artikel betrag datum kunde land lieferant menge ort preis produkt stadt telefon
    vorname nachname fournisseur montant pays prénom prix produit quantité téléphone ville apellido
    cantidad ciudad cliente dirección fecha país precio producto proveedor teléfono città prezzo prodotto
    cidade preço produto aantal plaats prijs
    """
)
COMMON = IDENTIFYING | NAMING | DESCRIBING | _OTHER_ENGLISH | _OTHER_LANGUAGES


def words_of(heading: str) -> list[str]:
    """In lower case and singular: `Order IDs`, `order_id` and `orderId` give `order` and `id`."""
    words = [word.lower() for word in _WORD.findall(heading.replace("IDs", "ID"))]
    return [word[:-1] if word.endswith("s") and word[:-1] in COMMON else word for word in words]


def is_common(heading: str) -> bool:
    words = words_of(re.sub(r"\(.*\)", "", heading[:60]))
    return bool(words) and COMMON.issuperset(words) and not any(map(str.isdigit, heading))
