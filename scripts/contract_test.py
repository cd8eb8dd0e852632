import copy
import json
import unittest
from pathlib import Path

from contract import Comparison

ROOT = Path(__file__).parent.parent
KEPT = json.loads((ROOT / "docs/openapi.json").read_text())
BUY_INS = "/api/sessions/{session_id}/buy-ins"


class TheBuiltApi(unittest.TestCase):
    built = json.loads((ROOT / "build/gateway/openapi.json").read_text())

    def test_breaks_no_client_of_the_checked_in_document(self):
        self.assertEqual(list(Comparison(KEPT, self.built).breaks()), [])

    def test_is_all_in_the_checked_in_document(self):
        self.assertTrue(KEPT == self.built, "run ./dev contract")

    def test_a_cores_is_all_in_its_own(self):
        folders = ("docs", "build/gateway")
        kept, built = (json.loads((ROOT / it / "core-openapi.json").read_text()) for it in folders)
        self.assertEqual(list(Comparison(kept, built).breaks()), [])
        self.assertTrue(kept == built, "run ./dev contract")


class Changes(unittest.TestCase):
    def setUp(self):
        self.new = copy.deepcopy(KEPT)
        schemas = self.new["components"]["schemas"]
        self.route = self.new["paths"][BUY_INS]["post"]
        self.body = self.route["requestBody"]["content"]["application/json"]["schema"]
        envelope = self.route["responses"]["200"]["content"]["application/json"]["schema"]
        self.reply = schemas[envelope["properties"]["data"]["$ref"].rpartition("/")[2]]
        self.codes = next(it for name, it in schemas.items() if name.endswith(".Refusal"))

    def breaks(self):
        old = {**KEPT, "paths": {BUY_INS: {"post": KEPT["paths"][BUY_INS]["post"]}}}
        return [it.partition(": ")[2] for it in Comparison(old, self.new).breaks()]

    def test_taking_more_and_saying_more_break_nothing(self):
        self.body["properties"]["colour"] = self.reply["properties"]["colour"] = {"type": "string"}
        self.reply["required"].append("colour")
        self.body["properties"]["amount"]["maximum"] += 1
        self.body["required"].remove("amount")
        self.codes["enum"].append("too_loud")
        self.route["x-roles"].append("display")
        self.assertEqual(self.breaks(), [])

    def test_a_route_may_not_go(self):
        del self.new["paths"][BUY_INS]
        self.assertEqual(self.breaks(), ["is gone"])

    def test_a_route_keeps_its_roles_and_parameters(self):
        self.route["x-roles"].remove("operator")
        self.route["parameters"] = [p for p in self.route["parameters"] if p["name"] != "dry_run"]
        self.assertEqual(
            self.breaks(), ["is closed to operator", "parameters.query.dry_run is gone"]
        )

    def test_a_request_may_not_need_more_or_take_less(self):
        self.body["properties"]["amount"]["maximum"] -= 1
        self.body["properties"]["amount"]["minimum"] += 1
        del self.body["properties"]["client_request_uuid"]
        self.body["required"].append("colour")
        expected = [
            "body.amount has a tighter minimum",
            "body.amount has a tighter maximum",
            "body.client_request_uuid is gone",
            "body.colour is now required",
        ]
        self.assertEqual(self.breaks(), expected)

    def test_a_reply_may_not_say_less_or_otherwise(self):
        fields = self.reply["properties"]
        fields["id"] = {"anyOf": [fields["id"], {"type": "null"}]}
        fields["amount"]["type"] = "string"
        self.reply["required"].remove("amount")
        expected = [
            "200.data.id may now be null",
            "200.data.amount has another type",
            "200.data.amount may now be left out",
        ]
        self.assertEqual(self.breaks(), expected)

    def test_a_refusal_keeps_its_code_and_its_status(self):
        self.codes["enum"].remove("overloaded")
        self.codes["description"] = self.codes["description"].replace("`: 507", "`: 503")
        expected = [
            "default.error.code has lost overloaded",
            "default.error.code gives disk_full another status",
        ]
        self.assertEqual(self.breaks(), expected)
