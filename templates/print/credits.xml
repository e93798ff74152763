{% import "parts.xml" as parts %}
{% import "book.xml" as book %}
<page largest="1.09" smallest="0.91">
  {{ parts.head(say("pack.credits.title"), "", "emblem", ["dark-king", "light"]) }}
  {{ book.credits(credits) }}
  {{ parts.foot() }}
</page>
